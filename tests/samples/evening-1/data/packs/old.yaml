format_version: 1
kind: pack
id: old-ways
name: Old Ways
crit:
  damage: normal
  table: blows
  instead:
    tireless: {name: A veteran shrugs., damage: normal}
    raging: {name: Too angry to notice., damage: normal}
tables:
  blows:
    name: Blows
    die: d2
    rows:
      - {roll: 1, name: Winded, death_save: 2, steps: [{do: give, effect: winded}]}
      - {roll: 2, name: Jolted, steps: [{do: check, roll: will, dc: 10+con, failed: [{do: give, effect: dazed}]}]}
effects:
  - key: winded
    name: Winded
    modifiers: {ac: -X, balance: -1}
    flags: [quiet-in-rage]
    ends: {rounds: 5-con}
    on_end: [{do: unless, when: tireless, then: [{do: give, effect: fatigued}]}]
