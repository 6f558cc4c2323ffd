- network:
    - {name: Quay, x: 5, y: 16, color: sea, icon: sail}
    - {name: Cape, x: 31, y: 4}
    - {name: Reef, x: 49, y: 16, color: coral}
  routes:
    - {from: Quay, to: Reef, spaces: 4, color: [sun, coral], bend: -3, width: 2.2}
    - {from: Quay, to: Cape, color: sea, bend: 3, dash: 1.5 1, width: 0.7}
    - {from: Cape, to: Reef, one_way: yes, width: 0.7}
  place_size: 6
  size: 7
