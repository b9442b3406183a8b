format_version: 1
kind: party
second: 0
members:
- id: 1
  sheet:
    name: Ann
    side: party
    max_hp: 40
    hd: 5
    ac: 18
    balance: 3
    scores: {str: 16, dex: 14, con: 14}
    weapons:
    - bonuses: [7]
      damage: '5'
    resist: {fire: 2, cold: 1}
    evasion: true
  effects:
  - id: 1
    rule: broken-leg
    x: 2
    part: left leg
    pack: variant-criticals
    healing: 8
    heal_dc: 20
  tiebreak: [0, 0]
effect_rules:
  broken-leg:
    key: broken-leg
    name: Broken leg
    text:
    - Half speed and {1-X} Dex. No running or charging, and standing up takes a full round.
    - '{-2X} on Reflex, on checks that use the legs, and against trips, bull rushes and overruns.'
    reminder: Cannot run or charge; standing up takes a full round.
    ruling: The Reflex penalty is in the listed save, on top of what the lost Dex costs.
    modifiers: {dex: 1-X, ref: -2X, balance: -2X}
    speed_divisor: 2
    either: leg
    again: renew
    ends: {healing: '8', heal_dc: '20'}
end: party
