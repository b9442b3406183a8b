format_version: 1
kind: pack
id: grim-blows
name: Grim Blows
about: A short house table.

crit: {damage: normal, table: blows}

tables:
  blows:
    name: Blows
    die: d6
    rows:
      - {roll: 1-3, name: Solid hit, damage: multiplied}
      - roll: 4-5
        name: Cracked ribs
        needs: torso
        steps:
          - do: check
            roll: fort
            dc: 10+damage
            risk: crack a rib
            failed: [{do: give, effect: cracked-ribs}]
      - {roll: 6, name: Deep cut, steps: [{do: give, effect: deep-cut}]}

effects:
  - key: cracked-ribs
    name: Cracked ribs
    part: torso
    modifiers: {attack: -X}
    ends: {rounds: 1d4, heal_dc: 15}
  - key: deep-cut
    name: Deep cut
    text: [Loses 1 HP each round.]
    flags: [bleeding, dangerous]
    each_turn: [{do: harm, amount: 1}]
    ends: {healing: 2X}
