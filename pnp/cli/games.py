"""pnp list."""

from pnp.cli.terminal import exit_codes, say


def list_command() -> None:
    """List the games that can be built by name."""
    with exit_codes():
        from pnp.project.game_list import list_games
        from pnp.project.locate import starters

        games = list(list_games())
    rows = [("GAME", "NAME", "PLAYERS", "")]
    rows += [(game.id, game.name, game.players, game.tagline) for game in games]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    say("\nPrint one with: pnp build GAME")
    for game in games:
        if codes := game.translations:
            say(f"{game.name} also comes in {', '.join(codes)}: pnp build {game.id} --lang {codes[0]}")
    say(f"Start your own from one of these, or from {', '.join(starters())}: pnp new DIR --from GAME")
