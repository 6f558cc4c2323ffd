// What the server sends for the Translate tab.

interface TextRow {
  id: string;
  /** Among all the game's texts. */
  index: number;
  /** Empty unless it is one of pnp's own sentences. */
  context: string;
  source: string;
  text: string;
  state: "untranslated" | "stale" | "translated";
  /** The source that a stale translation was made for. */
  previous: string;
  note: string;
  place: string;
  differences: string[];
  /** Where the translation is saved. */
  file: string;
}

interface Texts {
  languages: string[];
  language: string;
  source_language: string;
  seen: Versions;
  rows: TextRow[];
}

/** A piece or a page in the source's language and in the translation's. */
interface BothSides {
  sides: [Side | null, Side | null];
  faults: Diagnostic[];
}
