format_version: 2
kind: pack
id: percentile
name: Percentile
about: >-
  Tables from a d100 game whose initiative counts up in seconds. They play as written on the
  seconds clock. In a d20 fight, +10 to be hit is −2 AC, a Diff is DC 10 + Diff, seconds are
  rounded up to rounds, and a delay lowers the initiative count.

crit: {damage: normal, table: critical-hit}
fumble: {table: critical-miss}
fumble_ends_turn: false

tables:
  critical-miss:
    name: Critical miss
    die: d100
    ruling: >-
      A Weapon check uses the attack bonus. The GM judges a Crushing Blow. Natural weapons never
      break or drop. A full attack goes on, unless the attacker falls, loses the weapon or is delayed.
    rows:
      - roll: 01-10
        missile: 01-25
        name: Crushing Blow
        steps: &crush
          - do: unless
            when: natural-weapon
            then: [{do: check, roll: crushing-blow, risk: the weapon breaks, failed: [{do: break-weapon}]}]
      - roll: 11
        missile: "-"
        name: Balance, Diff 12
        steps:
          - &balance
            do: check
            roll: balance
            diff: 12
            risk: fall prone
            failed: [{do: give, effect: prone}]
      - {roll: 12, missile: "-", name: "Balance, Diff 10", steps: [{<<: *balance, diff: 10}]}
      - {roll: 13, missile: "-", name: "Balance, Diff 8", steps: [{<<: *balance, diff: 8}]}
      - {roll: 14, missile: "-", name: "Balance, Diff 6", steps: [{<<: *balance, diff: 6}]}
      - {roll: 15, missile: "-", name: "Balance, Diff 4", steps: [{<<: *balance, diff: 4}]}
      - {roll: 16-45, missile: 26-60, name: Overextended, steps: &take-5 [{do: delay, by: 5}]}
      - roll: 46-55
        missile: "-"
        name: Off balance
        steps: &off-balance [{do: delay, by: 2}, {do: give, effect: off-balance}]
      - {roll: 56-75, missile: "-", name: Off guard, steps: &off-guard [{do: give, effect: off-guard}]}
      - {roll: 76-90, missile: 61-80, name: Hit an ally, steps: [{do: hit-ally, otherwise: *take-5}]}
      - roll: 91-92
        missile: 81-84
        name: Weapon check, Diff 4
        steps:
          - &keep-hold
            do: unless
            when: natural-weapon
            then:
              - &grip {do: check, roll: weapon, diff: 4, risk: drop the weapon, failed: [{do: drop-weapon}]}
      - roll: 93-94
        missile: 85-88
        name: Weapon check, Diff 6
        steps: [{<<: *keep-hold, then: [{<<: *grip, diff: 6}]}]
      - roll: 95-96
        missile: 89-93
        name: Weapon check, Diff 8
        steps: [{<<: *keep-hold, then: [{<<: *grip, diff: 8}]}]
      - roll: 97-98
        missile: 94-97
        name: Weapon check, Diff 10
        steps: [{<<: *keep-hold, then: [{<<: *grip, diff: 10}]}]
      - roll: 99
        missile: 98-99
        name: Weapon check, Diff 12
        steps: [{<<: *keep-hold, then: [{<<: *grip, diff: 12}]}]
      - roll: "00"
        name: Self strike
        steps:
          - do: check
            roll: weapon
            diff: 12
            risk: strike itself
            failed: [{do: hit-self}]
            passed: [{do: drop-weapon}]

  critical-hit:
    name: Critical hit
    die: d100
    ruling: >-
      Damage is normal unless the row says otherwise. HEA is Fortitude. A called or disabled
      location is a Critical Blows wound. Weapon Skill plus level is the attack bonus.
    rows:
      - {roll: 01-10, missile: "-", name: Crushing Blow, steps: *crush}
      - roll: 11-15
        missile: 01-25
        name: Called location
        steps: [{do: roll, pack: critical-blows, table: location, severity: numbed, called: true}]
      - roll: 16-25
        missile: 26-35
        name: Critical strike
        steps:
          - do: check
            roll: hea
            diff: damage
            risk: lose the use of a region
            failed: [{do: roll, pack: critical-blows, table: location, severity: useless}]
      - {roll: 26-45, missile: 36-65, name: Double damage, damage: double}
      - roll: 46-55
        missile: 66-75
        name: Knocked off balance
        steps: [{do: delay, by: 2}, {do: give, effect: knocked-off-balance}]
      - {roll: 56-75, missile: "-", name: Knocked off guard, steps: *off-guard}
      - {roll: 76-90, missile: "-", name: Caught open, steps: [{do: free-attack}]}
      - roll: 91-99
        missile: 76-85
        name: Disarming blow
        steps: [{<<: *keep-hold, then: [{<<: *grip, diff: attack}]}]
      - {roll: "00", missile: 86-00, name: Triple damage, damage: triple}

  shield-success:
    name: Shield success
    die: d100
    offered: true
    ruling: For a shield defence's critical success. Roll it on the defender.
    rows:
      - {roll: 01-10, name: Attacker's weapon at risk, steps: [{do: to-attacker, then: *crush}]}
      - {roll: 11-40, name: Attacker off guard, steps: [{do: to-attacker, then: *off-guard}]}
      - {roll: 41-70, name: Attacker finds no opening, steps: [{do: to-attacker, then: *take-5}]}
      - {roll: 71-90, name: Opening forced, steps: [{do: give, effect: opening}]}
      - roll: 91-00
        name: Perfect Deflection
        steps: [{do: say, text: "may drive the attacker back one hex, or break away at no cost."}]

  shield-failure:
    name: Shield failure
    die: d100
    offered: true
    ruling: For a shield defence's critical failure. Roll it on the defender.
    rows:
      - {roll: 01-06, name: "Balance, Diff 12", steps: [*balance]}
      - {roll: 07-12, name: "Balance, Diff 10", steps: [{<<: *balance, diff: 10}]}
      - {roll: 13-18, name: "Balance, Diff 8", steps: [{<<: *balance, diff: 8}]}
      - {roll: 19-24, name: "Balance, Diff 6", steps: [{<<: *balance, diff: 6}]}
      - {roll: 25-30, name: "Balance, Diff 4", steps: [{<<: *balance, diff: 4}]}
      - {roll: 31-50, name: Off balance, steps: *off-balance}
      - {roll: 51-70, name: Off guard, steps: *off-guard}
      - {roll: 71-90, name: Fooled by a feint, steps: [{do: delay, by: 1d10}]}
      - {roll: 91-00, name: Shield knocked open, steps: [{do: give, effect: shield-open}]}

effects:
  - &wobbling
    key: off-balance
    name: Off balance
    text: ["+10 to be hit, which is −2 AC in a d20 fight."]
    ruling: It adds to off guard. A repeat keeps the later end.
    modifiers: {ac: -2 footing}
    as_written: {to_be_hit: +10 footing}
    again: extend
    ends: {seconds: 2d10}
  - <<: *wobbling
    key: knocked-off-balance
    counts_as: off-balance
    name: Knocked off balance
    text: ["+10 to be hit, which is −2 AC in a d20 fight. Each hit on it does 2 more damage."]
    ruling: The source's −2 to initiative is read as a delay of 2, like the other off balance rows.
    modifiers: {ac: -2 footing, damage_taken: +2}
    as_written: {to_be_hit: +10 footing, damage_taken: +2}
  - key: off-guard
    name: Off guard
    text: ["+20 to be hit, which is −4 AC in a d20 fight."]
    ruling: It adds to off balance. A repeat keeps the later end.
    modifiers: {ac: -4}
    as_written: {to_be_hit: +20}
    again: extend
    ends: {seconds: 3d10}
  - key: opening
    name: Opening
    text: ["+20 on its next attack, which is +4 in a d20 fight."]
    reminder: +20 (+4 in a d20 fight) on its next attack.
    modifiers: {attack: +4}
    as_written: {}
    again: renew
    ends: {until: attack}
  - key: shield-open
    name: Shield open
    text: ["The shield gives no bonus, and its arm can be attacked."]
    flags: [no-shield]
    again: renew
    ends: {until: turn}
