"""The solo campaign's screens: a module for each step, and the pieces that they share."""

from na_moskvu.screens.campaign.screens import CampaignScreens

__all__ = ["CampaignScreens"]
