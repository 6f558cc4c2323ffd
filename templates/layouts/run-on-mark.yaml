# Says which side of a long text this is, like 1/2, with an arrow if another follows.
- {text: "{{ run_on.label }}{{ ' →' if run_on.continues }}", size: 7, bold: yes, align: right, keywords: no}
