# The stock look. A game's own colors, styles and icons replace these by name.
colors:
  ink: "#1e222b"
  paper: "#ffffff"
  accent: "#28507f"
  muted: "#5d6573"
  line: "#c9ced6"

styles:
  body: {font: Source Sans 3, size: 9pt, color: ink}
  title: {size: 12.5pt, bold: yes, leading: 1.05, keywords: no}
  label: {size: 7.5pt, bold: yes, caps: yes, tracking: 0.05, keywords: no}
  flavor: {size: 8pt, italic: yes, color: muted, keywords: no}
  # Rulebooks and the kit's cover
  prose: {size: 10.5pt, leading: 1.36}
  chapter: {size: 17pt, bold: yes, color: accent, keywords: no}
  section: {size: 12.5pt, bold: yes, color: accent, keywords: no}
  subsection: {size: 10.5pt, bold: yes}
  cell: {size: 9.5pt, leading: 1.25}
  caption: {size: 9pt, italic: yes, color: muted, align: center}

# Paths on a canvas of 24 x 24.
icons:
  arrow: M2 9.5h11V4l9 8-9 8v-5.5H2z
  bolt: M14.5 1 4 14h6.5L9 23l11-13.5h-6.8z
  card: M6.5 1.5h11a2 2 0 0 1 2 2v17a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2v-17a2 2 0 0 1 2-2zM12 7l-3.6 5 3.6 5 3.6-5z
  check: M2 13.2l2.9-2.9 4.4 4.4L19.1 4.5 22 7.4 9.3 20.5z
  clock: M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21zM10.8 5.5h2.4v6l4 2.6-1.3 2-5.1-3.3z
  coin: M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21zM12 4.3a7.7 7.7 0 1 1 0 15.4 7.7 7.7 0 0 1 0-15.4zM12 5.8a6.2 6.2 0 1 0 0 12.4 6.2 6.2 0 0 0 0-12.4z
  cross: M3 6l3-3 6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6z
  die: M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4zM7.3 5.3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM16.7 14.7a2 2 0 1 0 0 4 2 2 0 0 0 0-4z
  gem: M6.5 3h11L23 9.5 12 22 1 9.5z
  heart: M12 22C5 16.6 1.5 12.8 1.5 8.4A5.6 5.6 0 0 1 12 5.8a5.6 5.6 0 0 1 10.5 2.6c0 4.4-3.5 8.2-10.5 13.6z
  lock: M6.5 10V7a5.5 5.5 0 0 1 11 0v3h1a1.5 1.5 0 0 1 1.5 1.5V21a1.5 1.5 0 0 1-1.5 1.5h-13A1.5 1.5 0 0 1 4 21v-9.5A1.5 1.5 0 0 1 5.5 10zM9.2 10h5.6V7a2.8 2.8 0 0 0-5.6 0zM11 16.7V19.5h2v-2.8a2 2 0 1 0-2 0z
  pawn: M9.5 9.8a4.5 4.5 0 1 1 5 0c.3 4 1.8 7.2 4.5 9.7v3H5v-3c2.7-2.5 4.2-5.7 4.5-9.7z
  shield: M12 1.5 21 4.5v7c0 5.2-3.6 9-9 11.3C6.6 20.5 3 16.7 3 11.5v-7z
  star: M12 1.5l3.2 7 7.6.9-5.6 5.2 1.5 7.5-6.7-3.8-6.7 3.8 1.5-7.5L1.2 9.4l7.6-.9z
  sword: M22.5 1.5l-.8 5.2-10.2 9.3 2.3 2.3-1.7 1.7-3.1-3.1-5.4 5.6-2.1-2.1L7.1 15 4 11.9l1.7-1.7L8 12.5l9.3-10.2z
  # The suits, and tiles for textures
  spade: M12 1C8.5 6 2 9.5 2 14.2a4.9 4.9 0 0 0 8.9 2.8c-.2 2.6-1.2 4.4-3 6h8.2c-1.8-1.6-2.8-3.4-3-6a4.9 4.9 0 0 0 8.9-2.8C22 9.5 15.5 6 12 1z
  club: M8.7 9.7a5 5 0 1 1 6.6 0 5 5 0 1 1-2.2 7.2c.2 2.7 1.2 4.5 3 6.1H7.9c1.8-1.6 2.8-3.4 3-6.1A5 5 0 1 1 8.7 9.7z
  diamond: M12 .5Q15.8 7 21 12q-5.2 5-9 11.5Q8.2 17 3 12 8.2 7 12 .5z
  dot: M12 0a12 12 0 1 0 0 24 12 12 0 0 0 0-24z
  stripe: M0 0h12v24H0z
  sparkle: M12 0q1.6 10.4 12 12-10.4 1.6-12 12Q10.4 13.6 0 12 10.4 10.4 12 0z
