// What the server sends. Lengths are in millimetres.

type Box = [x: number, y: number, width: number, height: number];
type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];
type Point = { x: number; y: number };
type KeyPath = (string | number)[];
type Versions = Record<string, string>;
type Child = Node | string | false | null | undefined | 0;

interface Side {
  picture: string;
  width: number;
  height: number;
  trim?: string;
  safe?: string;
  slits?: string;
  scores?: string;
  bleed?: number;
  margin?: number;
}

interface Item {
  id: string;
  name: string;
  text: string;
  count?: number;
  has_back?: boolean;
  sides: Side[];
}

/** A component, or a document whose items are its pages. */
interface Listed {
  id: string;
  title: string;
  kind?: string;
  count?: number;
  items: Item[];
}

interface Diagnostic {
  severity: "error" | "warning" | "note";
  message: string;
  file: string | null;
  line: number | null;
  hint: string | null;
  excerpt: string;
  item: string;
  seen_on: string;
  field: string;
}

interface View {
  stamp: string;
  reading: string;
  name: string;
  components: Listed[];
  documents: Listed[];
  diagnostics: Diagnostic[];
  broken: boolean;
}

interface KeyDefinition {
  kind: string;
  help: string;
  choices: string[];
}
type KeyDefinitions = Record<string, KeyDefinition>;

interface Definitions {
  elements: Record<string, KeyDefinitions>;
  common_keys: string[];
  box_keys: string[];
  flow_keys: string[];
  style: KeyDefinitions;
  keyword: KeyDefinitions;
  game: KeyDefinitions;
  component: KeyDefinitions;
  outputs: Record<string, KeyDefinitions>;
  sizes: string[];
  themes: string[];
}

interface Names {
  colors: Record<string, string>;
  types: string[];
  fonts: string[];
  styles: string[];
  layouts: string[];
  pictures: string[];
}

interface Status {
  start: { original: string; name: string } | null;
  folder: string;
  language: string;
  undo: string;
  redo: string;
  names: Names | null;
}

interface Done {
  label: string;
  selected: string;
  before: Versions;
  after: Versions;
}

interface Cell {
  source: string;
  result: string;
  computed: boolean;
}

interface ListFile {
  file: string;
  format: string;
  read_only: string;
}

interface Table extends ListFile {
  version: string;
  versions: Record<string, string>;
  hidden: string[];
  columns: { key: string; title: string }[];
  rows: { items: string[]; cells: Record<string, Cell>; list?: ListFile }[];
}

interface ElementList {
  file: string;
  path: KeyPath;
  nodes: ElementNode[];
}

interface ElementNode {
  id: string;
  file: string;
  path: KeyPath;
  kind: string;
  keys: Record<string, string | Record<string, string>>;
  lines: [number, number];
  inner: ElementList | null;
}

interface Placement {
  id: string;
  box: Box;
  room: Box;
  at: Matrix;
  parent: number;
  flow: "free" | "row" | "column" | "cells";
  inset: [top: number, right: number, bottom: number, left: number];
  rotate: number;
  inherited: Record<string, string>;
}

interface Ink {
  id: string;
  path: string;
  stroke: number;
  clip: Box;
}

interface Layout extends ElementList {
  seen: Versions;
  fields: string[];
  placements: Placement[];
  inks: Ink[];
}

type Setting = string | Setting[] | { [key: string]: Setting };

interface Settings {
  files: string[];
  rules: string;
  seen: Versions;
  game: Record<string, Setting> | null;
}

interface Run {
  target: string;
  token: string;
  is_running: boolean;
  progress: [label: string, done: number, total: number];
  folder: string;
  files: string[];
  advice: string;
  failure: string;
  faults: Diagnostic[];
}

/** One of the editor's tabs. */
interface Panel {
  element: HTMLElement;
  /** Called while it shows, whenever the game or the chosen piece may have changed. */
  refresh(): void | Promise<void>;
}
