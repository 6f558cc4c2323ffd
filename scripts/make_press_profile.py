"""Remakes templates/press/swop.icc with Argyll's colprof, which must be on the path.

Usage: python scripts/make_press_profile.py DATA.ti3

The data is that of ANSI/CGATS/SWOP TR 003-2007, in Argyll's format, with CMYK and Lab for each patch.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROFILE = Path(__file__).resolve().parent.parent / "templates" / "press" / "swop.icc"
DESCRIPTION = "SWOP coated, grade 3, 240% ink (from ANSI/CGATS/SWOP TR 003-2007)"
CREDIT = (
    "The source of the characterization data is ANSI/CGATS/SWOP TR 003-2007, copyright 2007 by NPES. "
    "Profiles based on these data may be distributed if they identify that report as the source."
)
# Medium quality, at most 240% ink, and as much black as can stand in for the other three.
SETTINGS = ("-qm", "-l240", "-L100", "-kx")


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(data, Path(folder) / "swop.ti3")
        subprocess.run(
            ["colprof", *SETTINGS, "-D", DESCRIPTION, "-C", CREDIT, "swop"], cwd=folder, check=True
        )
        shutil.copy(next(Path(folder).glob("swop.ic[cm]")), PROFILE)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
