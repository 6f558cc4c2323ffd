# A socket for one real die, in the colour `hue`.
- icon: "{{ 'socket_locked' if locked else 'socket' }}"
  color: "{{ hue }}"
  slot: "{{ 'locked' if locked else 'core' }}"
