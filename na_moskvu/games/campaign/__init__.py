"""The solo campaign. `game` is the way in; `turn` holds the order of the steps.

A rule is a function of the tables and a position. Those that return something only look, and
double as the panel's forecasts; those named by a verb change the position in place.
"""
