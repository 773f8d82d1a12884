from io import BytesIO

from PIL import Image

from na_moskvu.screens.staff_map.situation import Situation


def draw_map(situation: Situation) -> bytes:
    out = BytesIO()
    Image.new("RGB", (1080, 1080), "#efe6cd").save(out, "JPEG")
    return out.getvalue()
