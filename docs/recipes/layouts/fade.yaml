# Art that fades into the card
# A gradient as a mask shows the element where the gradient is opaque.
- {image: coast.svg, width: 70%, focus: 50% 30%, mask: "linear-gradient(to right, black 45%, transparent)"}
- {text: Landfall, style: title, size: 15, x: 31, color: sea}
