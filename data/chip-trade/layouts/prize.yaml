# A golden `charge`, in its own light.
- {ellipse: halo, inset: -6}
- {icon: "{{ charge }}", color: ink, outline: 0.3mm ink}  # In low ink, this one keeps the outline dark.
- {icon: "{{ charge }}", color: gilt}
