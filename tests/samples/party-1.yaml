format_version: 1
kind: party
second: 6
members:
- id: 1
  sheet:
    name: Ann
    side: party
    max_hp: 60
    hd: 6
    ac: 18
    shield: 2
    weapons:
    - bonuses: [7]
      damage: '5'
  damage: 5
  effects:
  - id: 1
    rule: War cry
    ends_at: {second: 60}
  - id: 2
    rule: broken-leg
    x: 2
    part: left leg
    pack: variant-criticals
    origin: ['Injury 50: Broken Leg']
    healing: 8
    heal_dc: 20
  - {id: 3, rule: temp, x: 3}
  tiebreak: [0, 0]
effect_rules:
  War cry:
    key: War cry
    name: War cry
    kind: label
    modifiers: {attack: +2 morale}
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
  temp:
    key: temp
    name: Temp HP
    kind: temporary-hp
    text:
    - Lost before real HP, and cannot be healed.
end: party
