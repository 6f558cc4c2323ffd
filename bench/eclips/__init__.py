"""Bots play Total eClips. Read rules, table, referee, styles, worth and bot, in that order."""
