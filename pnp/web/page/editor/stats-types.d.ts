// What the server sends for the Stats tab.

interface StatsBars {
  kind: "bars";
  title: string;
  note: string;
  bars: [label: string, copies: number][];
  is_curve: boolean;
}

interface StatsListing {
  kind: "listing";
  title: string;
  note: string;
  header: string[];
  rows: string[][];
  numeric: boolean[];
  shades: number[][];
  is_wide: boolean;
}

interface StatsScatter {
  kind: "scatter";
  title: string;
  note: string;
  points: [fitted: number, cost: number, name: string][];
  ticks: number[];
}

type StatsFigure = StatsBars | StatsListing | StatsScatter;

interface Stats {
  decks: [id: string, title: string][];
  numbers: [key: string, label: string][];
  counted: [key: string, label: string][];
  deck: string;
  cost: string;
  down: string;
  across: string;
  subtitle: string;
  sections: { title: string; notes: string[]; panels: StatsFigure[] }[];
}
