"""Dealing, playing and scoring. The browser has a twin of each module in web/rules/."""
