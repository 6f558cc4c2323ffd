# Skylines, 60 wide and 30 high. Each joins on to itself.
- name: works
  far: M0 30V14h4V2h2.5v12H10V6h2.5v10H20v-5l6 3v-3l6 3v-3l6 3v3h6V1h3v12h4V5h2.5v9H60v16z
  near: M0 30V21l5-4v4l5-4v4l5-4v7h9v-3h12v3h5v-4a4 4 0 0 1 8 0v2h3V11h2.5v10H60v9z
    M2 23v2h2v-2zM7 23v2h2v-2zM43 22v2h4v-2z
- name: city
  far: M0 30V9h5V4h2V0h1v4h2v9h5V7h6v9h6v-5h6v5h5V6l3-4l3 4v7h4V3h7v6h5v21z
  near: M0 30V17h8v4h4v-7h7v10h8v-3h9v3h6v-8h7v4h4v-7h7v17zM2 19v2h1.5v-2zM5 19v2h1.5v-2zM14 16v2h3v-2z
    M14 20v2h3v-2zM44 18v2h3v-2zM55 15v2h3v-2zM55 19v2h3v-2z
- name: hills
  far: M0 30V15Q9 3 20 14T40 12T60 15v15zM49.6 9V1h.8v8zM50 1l-4-1l4 2l4 1z
  near: M0 30V22q12-7 26 0t34 0v8zM3 20l2.5-8L8 19zM52 25l2.5-11L57 23z
- name: desert
  far: M0 30V20l3-1l2-11h9l2 10l6 3h12l4-3l2-13h7l1 6h5l2 8l5 1v10z
  near: M0 30V25q14-4 30 0t30 0v5zM52 26l2.5-15h1L58 25h-1l-2-11l-2 12zM3 24v-5H1v-4h1v3h1v-5h1.4v7h1v-3h1v4h-2v3z
- name: mine
  far: M0 30V14L8 2l7 10l4-4l10 11l9-12l5 5l7-11l10 13v16z
  near: M0 30V22l6-5l9 7l12 1l12-2l6 1l4-13h4l4 12l3-1v8zM47.5 23h7l-1.4-5h-4.2zM49.3 16.5h3.4L51.8 13h-1.6z
- name: harbour
  far: M0 30V19h4V5H1V3.5h17V5h-2v5h-.6V5H6v14h34v-3h8l1.5-12h3L54 16h6v14z
  near: M0 30V24q2.5 2 5 0q2.5 2 5 0q2.5 2 5 0q2.5 2 5 0h12l-3-4h7v-4h3v-3h2v3h3v4h7l-3 4h2q2.5 2 5 0
    q2.5 2 5 0v6z
- name: lab
  far: M0 30V0h60v30zM3 20h14V9A7 7 0 0 0 3 9zM23 20h14V9a7 7 0 0 0-14 0zM43 20h14V9a7 7 0 0 0-14 0z
  near: M0 30V22h3l2-4v-3h1.5v3l2 4H12v-5h2v5h24v-6h2v6h10a3 3 0 0 1 2-5v-3h1.5v3a3 3 0 0 1 2 5H60v8z
