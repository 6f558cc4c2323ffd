"""Names for files and folders that every system allows."""

import re

YAML_SUFFIXES = (".yaml", ".yml")
# Windows reserves these, whatever follows after a dot.
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(?=\.|$)", re.IGNORECASE)


def portable_name(name: str) -> str:
    name = re.sub(r'[<>:"/\\|?*\0-\x1f]|[. ]$', "_", name)
    device = DEVICE.match(name)
    return f"{device[0]}_{name[device.end() :]}" if device else name
