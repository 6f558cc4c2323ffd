- squares: 7 x 3
  cell:
    - {rect: "{{ 'sea' if (square.column + square.row) is even else 'paper' }}"}
    - {text: "{{ square.label }}", size: 8, color: "{{ 'paper' if (square.column + square.row) is even else 'sea' }}"}
