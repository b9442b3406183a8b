format_version: 2
kind: pack
id: critical-blows
name: Critical Blows
about: >-
  The confirmation die says how long the wound lasts, and a d6 says where it is.
  A low die that still confirms is the mark of a stronger fighter, so it hurts more.

crit:
  damage: multiplied
  table: severity
  instead:
    raging: {name: A raging target takes only the multiplied damage., damage: multiplied}
fumble: {table: fumbles}

severities:
  numbed:
    ends: {rounds: 1}
    ruling: A dropped weapon and lying prone outlast a Numbed wound.
  useless:
    ends: {minutes_after_fight: 2d6, healing: 1}
    ruling: One point of magic ends a Useless wound, even at full HP. A new fight does not restart it.
  destroyed:
    ends: {rest_days: 1d6}
    nonlethal: useless
    ruling: Only a day of rest that begins at full HP counts for a Destroyed wound.

tables:
  severity:
    name: Confirmation
    key: confirm
    die: d20
    ruling: The source has no row for 4. It is Destroyed, so that no save against death is invented.
    rows:
      - {roll: 1, name: Ordinary hit, damage: normal}
      - {roll: 2-3, name: Massive, damage: massive, death_save: 15, severity: destroyed, table: location}
      - {roll: 4-7, name: Destroyed, severity: destroyed, table: location}
      - {roll: 8-12, name: Useless, severity: useless, table: location}
      - {roll: 13-19, name: Numbed, severity: numbed, table: location}
      - {roll: 20, name: Massive, damage: massive, death_save: 15, severity: destroyed, table: location}
  location:
    name: Location
    key: location
    die: d6
    ruling: >-
      In melee, a standing target one size larger has its head out of reach, and one two sizes
      larger all but its legs. Against Large or bigger, a dwarf counts as one size smaller.
    rows:
      - {roll: 1, name: Left arm, needs: arms, reach: 1, steps: [{do: give, effect: left-arm}]}
      - {roll: 2, name: Right arm, needs: arms, reach: 1, steps: [{do: give, effect: right-arm}]}
      - {roll: 3, name: Left leg, needs: legs, steps: [{do: give, effect: left-leg}]}
      - {roll: 4, name: Right leg, needs: legs, steps: [{do: give, effect: right-leg}]}
      - {roll: 5, name: Midsection, needs: torso, reach: 1, steps: [{do: give, effect: midsection}]}
      - {roll: 6, name: Head, needs: head, reach: 0, table: head}
  head:
    name: Head result
    key: head
    die: d4
    ruling: A helmet or an immunity cancels the result, with no reroll.
    rows:
      - {roll: 1, name: Blindness, steps: [{do: give, effect: blindness}]}
      - {roll: 2, name: Deafness, steps: [{do: give, effect: deafness}]}
      - {roll: 3, name: Dizziness, steps: [{do: give, effect: dizziness}]}
      - {roll: 4, name: Knockout, steps: [{do: give, effect: knockout}]}
  fumbles:
    name: Fumble
    key: fumble
    die: d20
    ruling: Every fumble ends the turn. A natural weapon neither flies away nor breaks.
    rows:
      - roll: 1-2
        name: Stumble Over Weapon
        steps: [&fall {do: give, effect: fallen}, {do: hit-self}]
      - {roll: 3-4, name: Self Hit, steps: [{do: hit-self, dice_only: true}]}
      - roll: 5-6
        name: Break Weapon
        steps: [{do: damage-weapon}]
        instead: &claws
          natural-weapon:
            name: Loose Grip
            steps: &loose-grip [{do: say, text: loses any attacks left this round.}]
      - roll: 7-10
        name: Weapon Flies Away
        steps:
          - do: throw-weapon
            feet: 2d6
            directions:
              - straight ahead
              - ahead, to the right
              - behind, to the right
              - straight behind
              - behind, to the left
              - ahead, to the left
        instead: *claws
      - {roll: 11-14, name: Slip and Fall, steps: [*fall]}
      - {roll: 15-20, name: Loose Grip, steps: *loose-grip}

effects:
  - &arm
    key: left-arm
    name: Left arm
    part: left arm
    has_severity: true
    text:
      - The weapon drops. If this arm carries a shield, the shield's AC is lost instead.
      - Its claw or slam is left out. A weapon that needs it is swung with the other arm alone, at −4.
    ruling: The shield is on the arm that is not the weapon arm. The weapon stays down until picked up.
    modifiers: {arm_attack: -4}
    flags: [arm-useless, one-handed, no-shield-on-that-arm]
    suspended_by: [rage]
    on_gain: [{do: unless, when: shield-arm, then: [{do: drop-weapon}]}]
  - {<<: *arm, key: right-arm, name: Right arm, part: right arm}
  - &leg
    key: left-leg
    name: Left leg
    part: left leg
    has_severity: true
    text:
      - Quarter speed.
      - This blow, and each later hit of 3 or more, asks a Balance check against its damage, or it falls.
    ruling: Falling is the prone condition. Bleeding and stomach damage are not hits.
    speed_divisor: 4
    suspended_by: [rage]
    on_gain: &keep-footing
      - do: check
        roll: balance
        dc: damage
        risk: fall prone
        if_standing: true
        failed: [{do: give, effect: prone}]
    when_hit: &unsteady {at_least: 3, steps: *keep-footing}
  - {<<: *leg, key: right-leg, name: Right leg, part: right leg}
  - key: midsection
    name: Midsection
    part: torso
    has_severity: true
    text: ["Winded: half speed and −2 AC."]
    ruling: The attackers' +2 shows as less AC, on top of everything else.
    modifiers: {ac: -2}
    speed_divisor: 2
    suspended_by: [rage]
  - key: blindness
    name: Blindness
    part: head
    has_severity: true
    text: ["Blinded: −2 AC, no Dex bonus to AC, half speed, and half of its hits miss."]
    ruling: This is the 3.5 blinded condition, counted once.
    conditions: [blinded]
    helmets: [great-helm]
    suspended_by: [rage]
  - key: deafness
    name: Deafness
    part: head
    has_severity: true
    text: ["Deafened: hears no orders or warnings, −4 on initiative rolls, and 20% of spoken spells fail."]
    ruling: An initiative that is already rolled stays as it is.
    conditions: [deafened]
    helmets: [great-helm, basinet, steel-cap, leather-cap]
    suspended_by: [rage]
  - key: dizziness
    name: Dizziness
    part: head
    has_severity: true
    text:
      - −4 Dex.
      - Each later hit of 3 or more asks a Balance check against its damage, or it falls.
    ruling: Dex does not go below 1. The blow that caused it asks no check.
    modifiers: {dex: -4}
    helmets: [great-helm, basinet, steel-cap]
    suspended_by: [rage]
    when_hit: *unsteady
  - key: knockout
    name: Knockout
    part: head
    has_severity: true
    text: ["Stunned: drops its weapon, takes no actions, −2 AC, no Dex bonus to AC."]
    ruling: This is the 3.5 stunned condition, counted once.
    conditions: [stunned]
    helmets: [great-helm]
    suspended_by: [rage]
  - key: fallen
    name: Prone (fumble)
    kind: condition
    counts_as: prone
    text: ["Prone for 1 round, and every attacker has +4, archers too."]
    remedy: Stand up
    remedied: stands up
    conditions: [prone]
    modifiers: {missile_ac: -8}  # Lying down gives +4 against missiles; this leaves −4.
    flags: [left-behind]
    ends: {rounds: 1}
