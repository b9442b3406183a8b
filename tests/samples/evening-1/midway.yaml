format_version: 1
kind: encounter
options: {crits: old-ways, fumbles: critical-blows}
phase: running
now:
  second: 6
  place: [-20, 1, 0]
turn: 1
party_stamp: cb22b40b
party_names: [Ann]
spare_packs:
  old-ways:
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
        - name: Winded
          death_save: 2
          steps:
          - {do: give, effect: winded}
          roll: '1'
        - name: Jolted
          steps:
          - do: check
            roll: will
            dc: 10+con
            failed:
            - {do: give, effect: dazed}
          roll: '2'
    effects:
    - key: winded
      name: Winded
      modifiers: {ac: -X, balance: '-1'}
      flags: [quiet-in-rage]
      ends: {rounds: 5-con}
      on_end:
      - do: unless
        when: tireless
        then:
        - {do: give, effect: fatigued}
combatants:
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
      state: dropped
      lies: 7 ft straight ahead
    resist: {fire: 2, cold: 1}
    evasion: true
  damage: 9
  effects:
  - id: 1
    rule: broken-leg
    x: 2
    part: left leg
    pack: variant-criticals
    healing: 8
    heal_dc: 20
  - id: 2
    rule: haste
    ends_at:
      second: 60
      place: [-20, 1, 0]
  - id: 3
    rule: winded
    x: 2
    pack: old-ways
    origin: ['Blows 1: Winded']
    ends_at:
      second: 24
      place: [-20, 1, 0]
  init: 20
  tiebreak: [1, 0]
  due: 12
- id: 2
  sheet:
    name: Bones
    max_hp: 20
    hd: 3
    ac: 12
    type: undead
    weapons:
    - bonuses: [3]
      damage: '4'
    - {name: axe, damage: '9', hardness: 2, hp: 0, state: broken}
  damage: 3
  effects:
  - id: 1
    rule: left-leg
    x: 2
    part: left leg
    pack: critical-blows
    severity: useless
    minutes_after_fight: 4
    healing: 1
  - id: 2
    rule: parked
    parked:
      check:
        do: check
        roll: balance
        dc: '3'
        risk: fall prone
        failed:
        - {do: give, effect: prone}
        if_standing: true
      cause:
        victim: 2
        damage: 3
        pack: critical-blows
        origin: [Left leg]
        effect: 1
  init: 5
  tiebreak: [0, 0]
  due: 6
- id: 3
  sheet:
    name: Grak
    max_hp: 60
    hd: 6
    ac: 16
    scores: {con: 12}
    weapons:
    - bonuses: [6]
      damage: '4'
      state: dropped
  effects:
  - id: 1
    rule: rage
    x: 2
    ends_at:
      second: 42
      place: [-20, 1, 0]
  - id: 2
    rule: right-arm
    x: 2
    part: right arm
    pack: critical-blows
    severity: useless
    minutes_after_fight: 7
    healing: 1
  - {id: 3, rule: prone}
  - {id: 4, rule: paralyzed}
  init: 3
  tiebreak: [0, 0]
  due: 6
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
  haste:
    key: haste
    name: Haste
    kind: buff
    text:
    - +1 on attacks, +1 dodge bonus to AC and Reflex, 30 ft more speed (at most double).
    - One more attack in a full attack.
    reminder: One more attack in a full attack.
    modifiers: {attack: '+1', ac: +1 dodge, ref: +1 dodge, speed_boost: +30 enhancement}
  winded:
    key: winded
    name: Winded
    modifiers: {ac: -X, balance: '-1'}
    flags: [quiet-in-rage]
    ends: {rounds: 5-con}
    on_end:
    - do: unless
      when: tireless
      then:
      - {do: give, effect: fatigued}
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
    name: Balance check DC 3
    kind: parked
    text:
    - Balance check, DC 3, or fall prone.
    reminder: 'Still owed: Balance check, DC 3, or fall prone.'
  rage:
    key: rage
    name: Rage
    kind: buff
    text:
    - '{+2X} Str and Con, {+X} on Will, −2 AC. The extra HP come off when it ends.'
    - No spells, and no skills that need patience. Critical Blows wounds do nothing meanwhile.
    reminder: No spells or Concentration.
    modifiers: {str: +2X, con: +2X, will: +X morale, ac: '-2'}
    x_by_level: {1: 2, 11: 3, 20: 4}
    again: renew
    ends: {rounds: 3+con}
    on_end:
    - do: unless
      when: tireless
      then:
      - do: give
        effect: fatigued
        ends: {minutes_after_fight: '0'}
  right-arm:
    key: right-arm
    name: Right arm
    text:
    - The weapon drops. If this arm carries a shield, the shield's AC is lost instead.
    ruling: The shield is on the arm that is not the weapon arm. The weapon stays down until picked up.
    flags: [quiet-in-rage, no-shield-on-that-arm]
    part: right arm
    has_severity: true
    on_gain:
    - do: unless
      when: shield-arm
      then:
      - {do: drop-weapon}
  prone:
    key: prone
    name: Prone
    kind: condition
    text:
    - −4 on melee attacks. AC is 4 lower against melee and 4 higher against missiles.
    - Shoots only a crossbow, and crawls 5 ft. Standing up is a move action that provokes.
    reminder: Standing up is a move action that provokes.
    modifiers: {melee_attack: '-4', melee_ac: -4 position, missile_ac: '+4'}
    flags: [left-behind]
  paralyzed:
    key: paralyzed
    name: paralyzed
    kind: label
    each_turn:
    - do: check
      roll: will
      dc: '30'
      risk: paralyzed goes on
      passed:
      - {do: end}
log: |
  -   plain  Ann joins the encounter.
  -   plain  Bones joins the encounter.
  -   plain  Bones's axe: 9/x2, held.
  -   plain  Grak joins the encounter.
  -   plain  Criticals: Old Ways. Fumbles: Critical Blows. The clock counts rounds.
  1   plain  The fight begins.
  1   roll   Ann: initiative (1d20-1) 20
  1   turn   Ann's turn.
  1   turn   Bones's turn.
  1   turn   Grak's turn.
  2   turn   Ann's turn.
  2   plain  Ann: Haste. Ends in round 11, just before count 20.
  2   good   Ann gains temporary HP: 0 → 6 temporary HP.
  2   plain  Ann takes 2 damage: 6 → 4 temporary HP.
  2   plain  Grak: Rage. Ends in round 8, just before count 20: 60 → 72 HP.
  2   harm   Bones fumbles.
  2   roll   Fumble (d20) 5: Break Weapon
  2   harm   Bones's axe takes 9 − hardness 2: 3 → 0 HP, broken.
  2   harm   Ann fumbles.
  2   roll   Fumble (d20) 8: Weapon Flies Away · Distance (2d6) 7 ft · Direction (d6) 1: straight ahead
  2   harm   Ann's weapon lands 7 ft straight ahead.
  2   plain  The fumble ends Ann's turn.
  2   harm   Bones crits Ann.
  2   roll   Blows (d2) 1: Winded
  2   plain  Ann takes 4 damage: 4 → 0 temporary HP.
  2   roll   Ann's Fortitude save against DC 2: passes
  2   harm   Ann: Winded. Ends in round 5, just before count 20.
  2   roll   Lingers (2d6) 7 min after the fight
  2   harm   Grak: Right arm · Useless. Ends 7 minutes after the fight, or with any magical healing.
  2   harm   Grak drops the weapon.
  2   roll   Lingers (2d6) 4 min after the fight
  2   harm   Bones: Left leg · Useless. Ends 4 minutes after the fight, or with any magical healing.
  2   plain  Bones takes 3 damage: 20 → 17 HP.
  2   roll   Bones's Balance check against DC 3: parked
  2   plain  Grak: Prone. Lasts until removed.
  2   plain  Ann: paralyzed. Lasts until removed.
  2   plain  Ann: paralyzed is removed.
  2   plain  Grak: paralyzed. Lasts until removed.
  2   plain  Ann takes 9 damage: 40 → 31 HP.
end: encounter
