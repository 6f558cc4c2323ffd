# The rate marker is solid, and the magnitude marker has a white centre.
- rect: "{{ item.company.color }}"
- {ellipse: paper, inset: 1.6, if: item.track == 'magnitude'}
- {icon: "{{ item.company.emblem }}", inset: 3.3, color: "{{ item.company.color if item.track == 'magnitude' else 'paper' }}"}
