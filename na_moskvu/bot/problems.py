"""What stops the bot, in one line for its operator."""


class Problem(Exception):
    """Shown as it is, with no traceback."""


class WrongToken(Problem):
    def __init__(self) -> None:
        super().__init__("BOT_TOKEN: the token is wrong; copy it again from @BotFather")
