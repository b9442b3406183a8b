format_version: 2
kind: pack
id: grimoire
name: Grimoire
abilities:
  - key: breath
    name: Breath
    kind: supernatural
    targets: area
    tags: [cold]
    dc: 10 + hd/2 + con
    recharge: 1d4
    steps: [{do: check, roll: ref, halves: true, failed: [{do: damage, amount: (hd/2)d6, type: cold}]}]
  - key: ray
    name: Ray
    kind: spell
    resistance: true
    steps: [{do: touch, ranged: true, hit: [{do: damage, amount: 4d6, type: fire}, {do: give, effect: dazzled}]}]
  - key: cure
    name: Cure
    kind: spell
    tags: [harmless]
    per_day: 2
    steps:
      - do: if
        when: undead
        then: [{do: damage, amount: "1d8 + min(level, 5)", type: positive}]
        otherwise: [{do: heal, amount: "1d8 + min(level, 5)"}, {do: end, tag: poison}]
  - key: sting
    name: Sting
    tags: [poison]
    dc: 12
    steps: [{do: give, effect: sickened, ends: {minutes: 1d4}}]
  - key: quicken
    name: Quicken
    kind: spell
    targets: several
    steps: [{do: give, effect: haste}]
  - key: sap
    name: Sap
    kind: spell
    steps: [{do: give, effect: weakened, strength: "1d6 + min(level/2, 5)"}]
    effects: [{key: weakened, name: Weakened, kind: buff, tone: harm, modifiers: {str: -X}, ends: {minutes: level}}]
  - key: chill
    name: Chill
    kind: supernatural
    trigger: hit
    steps: [{do: drain, what: levels, amount: 1}, {do: to-attacker, then: [{do: give, effect: fed}]}]
  - key: grab
    name: Grab
    steps:
      - do: oppose
        roll: grapple
        won: [{do: give, effect: held}, {do: to-attacker, then: [{do: give, effect: holding}]}]
  - key: trip
    name: Trip
    steps: [{do: oppose, roll: str, against: [str, dex], per_size: 4, won: [{do: give, effect: prone}]}]
  - key: howl
    name: Howl
    targets: area
    tags: [fear, mind-affecting]
    dc: 13
    steps: [{do: check, roll: will, failed: [{do: give, effect: shaken, ends: {rounds: 5}}]}]
  - key: call
    name: Call
    kind: spell
    targets: self
    steps: [{do: summon, creature: Wolf, count: 1d3, ends: {rounds: level}}]
effects:
  - {key: fed, name: Fed, kind: buff, pool: {points: 5}, again: renew}
  - {key: held, name: Held, kind: condition, conditions: [grappling], flags: [hold], each_turn: [{do: harm, amount: 2}]}
  - {key: holding, name: Holding, kind: condition, flags: [hold]}
  - {key: webbed, name: Webbed, kind: condition, also: [gummed], conditions: [entangled]}
  - {key: cocooned, name: Cocooned, kind: condition, conditions: [webbed]}
  - {key: granite, name: Granite, kind: buff, defences: {dr: {adamantine: 10}}, pool: {points: 5*level, absorbs: dr}}
  - {key: fireproof, name: Fireproof, kind: buff, pool: {points: 12, absorbs: fire}}
  - key: warded
    name: Warded
    kind: buff
    defences: {resist: {acid: 10}, immune: [fear], sr: 12+level}
    modifiers: {move_silently: +5 competence, ac: +2 dodge}
traits:
  - {key: paper, name: Paper, defences: {vulnerable: [fire], immune: [crits]}}
