format_version: 1
kind: encounter
phase: running
now:
  second: 6
  place: [-20, 0, 0]
turn: 1
tables:
  brawl:
    id: brawl
    name: brawl
    crit: {damage: multiplied, table: brawl}
    fumble: {table: brawl}
    tables:
      brawl:
        name: brawl
        die: d2
        rows:
        - {name: Trips, text: Trips, roll: '1'}
        - {name: Spills the ale, text: Spills the ale, roll: '2'}
combatants:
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
    ends_at:
      second: 60
      place: [-20, 0, 0]
  - id: 2
    rule: broken-leg
    x: 2
    part: left leg
    pack: variant-criticals
    origin: ['Injury 50: Broken Leg']
    healing: 8
    heal_dc: 20
  - {id: 3, rule: temp, x: 3}
  init: 20
  tiebreak: [0, 0]
  due: 12
- id: 2
  sheet:
    name: Grak
    max_hp: 60
    hd: 6
    ac: 16
    weapons:
    - bonuses: [6]
      damage: 1d8+2
      threat: 19
    dr:
    - {amount: 1, bypass: magic}
  damage: 15
  effects:
  - id: 1
    rule: left-leg
    x: 2
    part: left leg
    pack: critical-blows
    severity: useless
    origin: ['Confirmation 9: Useless', 'Location 3: Left leg']
    minutes_after_fight: 4
    healing: 1
  - id: 2
    rule: parked
    parked:
      check:
        do: check
        roll: balance
        dc: '10'
        risk: fall prone
        failed:
        - {do: give, effect: prone}
        if_standing: true
      cause:
        victim: 2
        attacker: 1
        types: [magic]
        damage: 10
        pack: critical-blows
        severity: useless
        origin: ['Confirmation 9: Useless', 'Location 3: Left leg']
        effect: 1
  - id: 3
    rule: ruptured-stomach
    x: 2
    part: torso
    pack: variant-criticals
    origin: ['Injury 81: Ruptured Stomach']
    next_at:
      second: 54
      place: [-20, 0, 0]
    healing: 8
    heal_dc: 20
  init: 10
  tiebreak: [0, 0]
  due: 6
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
  left-leg:
    key: left-leg
    name: Left leg
    text:
    - Quarter speed.
    - This blow, and each later hit of 3 or more, asks a Balance check against its damage, or it falls.
    ruling: Falling is the prone condition. Bleeding and stomach damage are not hits.
    speed_divisor: 4
    flags: [quiet-in-rage]
    part: left leg
    has_severity: true
    on_gain:
    - do: check
      roll: balance
      dc: damage
      risk: fall prone
      failed:
      - {do: give, effect: prone}
      if_standing: true
    when_hit:
      at_least: 3
      steps:
      - do: check
        roll: balance
        dc: damage
        risk: fall prone
        failed:
        - {do: give, effect: prone}
        if_standing: true
  parked:
    key: parked
    name: Balance check DC 10
    kind: parked
    text:
    - Balance check, DC 10, or fall prone.
    reminder: 'Still owed: Balance check, DC 10, or fall prone.'
  ruptured-stomach:
    key: ruptured-stomach
    name: Ruptured stomach
    text:
    - 'Every {10-X} rounds: Fortitude DC 20, or 1d8 damage.'
    ruling: The first save comes one interval after the hit. A success skips only that once.
    flags: [dangerous]
    part: torso
    again: renew
    ends: {healing: '8', heal_dc: '20'}
    every:
      rounds: 10-X
      steps:
      - do: check
        roll: fort
        dc: '20'
        risk: take 1d8 damage
        failed:
        - {do: harm, amount: 1d8}
log: |
  -   plain  Ann joins the encounter.
  -   plain  Grak joins the encounter.
  -   plain  The table brawl is ready to roll: d2, 2 rows.
  1   plain  The fight begins.
  1   turn   Ann's turn.
  1   turn   Grak's turn.
  2   turn   Ann's turn.
  2   plain  Ann: War cry. Ends in round 11, just before count 20.
  2   harm   Grak crits Ann.
  2   roll   Injury (d100) 50: Broken Leg · Damage (1d8+2) 5
  2   plain  Ann takes 5 damage: 60 → 55 HP.
  2   roll   Which leg: left
  2   harm   Ann: Broken left leg. Ends with 8 points of magical healing (0 so far), or with a DC 20 Heal check.
  2   harm   Ann crits Grak.
  2   roll   Confirmation (d20) 9: Useless · Location (d6) 3: Left leg
  2   plain  Grak takes 10 magic damage: 60 → 50 HP.
  2   roll   Lingers (2d6) 4 minutes after the fight
  2   harm   Grak: Left leg · Useless. Ends 4 minutes after the fight, or with any magical healing.
  2   roll   Grak's Balance check against DC 10: parked
  2   harm   Ann crits Grak.
  2   roll   Injury (d100) 81: Ruptured Stomach
  2   plain  Grak takes 5 magic damage: 50 → 45 HP.
  2   harm   Grak: Ruptured stomach. Ends with 8 points of magical healing (0 so far), or with a DC 20 Heal check.
  2   roll   Grak's Balance check (d20 5, +0) 5 against DC 5: passes
  2   good   Ann gains temporary HP: 0 → 3 temporary HP.
end: encounter
