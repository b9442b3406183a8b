format_version: 1
kind: pack
id: core
name: Core rules
about: Plain multiplied damage and no fumbles. The conditions and buffs of every system live here.
crit: {damage: multiplied}

tables:
  confusion:
    name: Confusion
    die: d100
    rows:
      - {roll: 1-10, name: Attacks the caster}
      - {roll: 11-20, name: Acts normally}
      - {roll: 21-50, name: Babbles and does nothing}
      - {roll: 51-70, name: Flees from the caster}
      - {roll: 71-100, name: Attacks the nearest creature}

effects:
  - key: ability-damaged
    name: Ability damage
    kind: condition
    modifiers: {part: -X}
    flags: [scores-reach-zero, mends-with-rest]
    again: add
  - key: ability-drained
    name: Ability drain
    kind: condition
    text: ["The score is {X} lower. Rest does not bring it back; magic does."]
    modifiers: {part: -X}
    flags: [scores-reach-zero]
    again: add
  - key: blinded
    name: Blinded
    kind: condition
    text:
      - −2 AC, no Dex bonus to AC, half speed, and half of its hits miss.
      - −4 on Search and most Str and Dex skills. Whatever needs sight fails.
    reminder: Cannot see; half of its hits miss.
    modifiers: {ac: -2, balance: -4, miss_chance: +50 concealment}
    speed_divisor: 2
    flags: [no-dex]
  - key: blown-away
    name: Blown away
    kind: condition
    text:
      - On the ground it is prone and tumbles 1d4×10 ft, taking 1d4 nonlethal per 10 ft.
      - In flight it is carried 2d6×10 ft and takes 2d6 nonlethal.
    conditions: [prone]
    flags: [left-behind]
  - key: checked
    name: Checked
    kind: condition
    text: [Makes no headway. A flier is pushed back.]
    reminder: Cannot advance.
    flags: [left-behind]
  - key: confused
    name: Confused
    kind: condition
    text: ["Rolls d100 each turn for what it does. Once attacked, it attacks back on its next turn."]
    reminder: Does what the d100 says, unless it was just attacked.
    each_turn: [{do: roll, table: confusion}]
  - key: cowering
    name: Cowering
    kind: condition
    text: ["No actions, −2 AC, no Dex bonus to AC."]
    reminder: Takes no actions.
    modifiers: {ac: -2}
    flags: [no-dex]
  - key: dazed
    name: Dazed
    kind: condition
    text: [No actions. AC is unchanged.]
    reminder: Takes no actions.
  - key: dazzled
    name: Dazzled
    kind: condition
    text: ["−1 on attacks, Search and Spot."]
    modifiers: {attack: -1}
  - key: dead
    name: Dead
    kind: condition
    text: ["Healing does nothing. To overrule that, edit its HP."]
    flags: [immobile]
  - key: deafened
    name: Deafened
    kind: condition
    text: ["−4 on initiative rolls. Listen fails, and so do 20% of spells with a verbal component."]
    reminder: Cannot hear; 20% of spoken spells fail.
    modifiers: {init: -4}
  - key: disabled
    name: Disabled
    kind: condition
    text: ["One move or standard action, at half speed. A strenuous action costs 1 HP."]
    reminder: One move or standard action; a strenuous one costs 1 HP.
    speed_divisor: 2
  - key: dying
    name: Dying
    kind: condition
    text: ["Unconscious. Each turn it has a 10% chance to stabilise, or else loses 1 HP. Dead at −10."]
    conditions: [unconscious]
  - key: energy-drained
    name: Negative levels
    kind: condition
    text:
      - "{-X} on attacks, saves, checks and effective level, and {-5X} HP."
      - Each costs the highest spell slot left. As many as its Hit Dice kill.
    modifiers: {attack: -X, saves: -X, checks: -X, hp: -5X}
    again: add
  - key: entangled
    name: Entangled
    kind: condition
    text:
      - −2 on attacks, −4 Dex, half speed (none if anchored). No running or charging.
      - A spell needs Concentration, DC 15 + its level.
    reminder: Cannot run or charge; spells need Concentration.
    modifiers: {attack: -2, dex: -4}
    speed_divisor: 2
  - key: exhausted
    name: Exhausted
    kind: condition
    text: ["−6 Str and Dex, half speed. After an hour's rest, change this to Fatigued."]
    modifiers: {str: -6 fatigue, dex: -6 fatigue}
    speed_divisor: 2
    ends: {until: rest}
  - key: fascinated
    name: Fascinated
    kind: condition
    text:
      - No actions, and −4 on skill checks made as reactions.
      - A possible threat gives a new save; an obvious one ends it.
    reminder: Takes no actions.
  - key: fatigued
    name: Fatigued
    kind: condition
    text: [−2 Str and Dex. No running or charging. More fatigue would make it exhausted.]
    reminder: Cannot run or charge.
    modifiers: {str: -2 fatigue, dex: -2 fatigue}
    ends: {until: rest}
  - key: flat-footed
    name: Flat-footed
    kind: condition
    text: ["No Dex or dodge bonus to AC, and no attacks of opportunity."]
    flags: [no-dex, left-behind]
  - key: frightened
    name: Frightened
    kind: condition
    text: ["−2 on attacks, saves and checks. Flees if it can."]
    reminder: Must flee if it can.
    modifiers: {attack: -2 fear, saves: -2 fear, checks: -2 fear}
  - key: grappling
    name: Grappling
    kind: condition
    text: ["Threatens no squares, and has no Dex bonus to AC against anyone outside the grapple."]
    reminder: Only grapple actions.
    flags: [no-dex, left-behind]
  - key: helpless
    name: Helpless
    kind: condition
    text:
      - Dex counts as 0, and melee attackers have +4. Open to sneak attacks.
      - A coup de grace is an automatic critical, then Fortitude against 10 + damage or death.
    reminder: Cannot move or defend itself.
    modifiers: {melee_ac: -4 position}
    flags: [no-dex, dex-zero, immobile]
  - key: incorporeal
    name: Incorporeal
    kind: condition
    text:
      - Mundane attacks pass through it, and so does half of corporeal magic.
      - Force, positive and negative energy and ghost touch always work.
  - key: invisible
    name: Invisible
    kind: condition
    text: ["+2 on attacks, and its targets lose their Dex bonus. Half of the hits on it miss."]
    modifiers: {attack: +2, concealment: +50 concealment}
    flags: [unseen]
  - key: knocked-down
    name: Knocked down
    kind: condition
    text: [Prone from the wind. A flier is driven back 1d6×10 ft instead.]
    conditions: [prone]
    flags: [left-behind]
  - key: nauseated
    name: Nauseated
    kind: condition
    text: ["One move action a turn. No attacks, spells or concentration."]
    reminder: One move action only; no attacks or spells.
  - key: panicked
    name: Panicked
    kind: condition
    text: ["Drops what it holds and flees, or cowers if cornered. −2 on attacks, saves and checks."]
    reminder: Must flee; cowers if cornered.
    modifiers: {attack: -2 fear, saves: -2 fear, checks: -2 fear}
    on_gain: [{do: drop-weapon}]
  - key: paralyzed
    name: Paralyzed
    kind: condition
    text: [Str and Dex are 0 and it is helpless. It can still think.]
    reminder: Mental actions only.
    conditions: [helpless]
    flags: [str-zero]
  - key: petrified
    name: Petrified
    kind: condition
    text: ["Turned to stone, which counts as unconscious."]
    conditions: [unconscious]
  - key: pinned
    name: Pinned
    kind: condition
    text: ["Held still, but not helpless. Dex counts as 0, and melee attackers have +4."]
    reminder: Cannot move; can try to break the pin.
    modifiers: {melee_ac: -4 position}
    flags: [no-dex, dex-zero, immobile, left-behind]
  - key: prone
    name: Prone
    kind: condition
    text:
      - −4 on melee attacks. AC is 4 lower against melee and 4 higher against missiles.
      - Shoots only a crossbow, and crawls 5 ft. Standing up is a move action that provokes.
    reminder: Standing up is a move action that provokes.
    modifiers: {melee_attack: -4, melee_ac: -4 position, missile_ac: +4}
    flags: [left-behind]
  - key: shaken
    name: Shaken
    kind: condition
    text: ["−2 on attacks, saves and checks. More fear would make it frightened."]
    modifiers: {attack: -2 fear, saves: -2 fear, checks: -2 fear}
  - key: sickened
    name: Sickened
    kind: condition
    modifiers: {attack: -2, damage: -2, saves: -2, checks: -2}
  - key: stable
    name: Stable
    kind: condition
    text: ["Below 0 HP and unconscious, but losing no more."]
    conditions: [unconscious]
  - key: staggered
    name: Staggered
    kind: condition
    text: ["One move or standard action a turn, and no full-round actions."]
    reminder: One move or standard action only.
  - key: stunned
    name: Stunned
    kind: condition
    text: ["Drops what it holds and takes no actions. −2 AC, no Dex bonus to AC."]
    reminder: Takes no actions.
    modifiers: {ac: -2}
    flags: [no-dex]
    on_gain: [{do: drop-weapon}]
  - key: turned
    name: Turned
    kind: condition
    text: ["Flees for 10 rounds, or cowers if it cannot."]
    reminder: Must flee; cowers if it cannot.
    ends: {rounds: 10}
  - key: unconscious
    name: Unconscious
    kind: condition
    text: [Senseless and helpless.]
    reminder: Takes no actions.
    conditions: [helpless]

  - key: rage
    name: Rage
    kind: buff
    text:
      - "{+2X} Str and Con, {+X} on Will, −2 AC. The extra HP come off when it ends."
      - No spells, and no skills that need patience. Critical Blows wounds do nothing meanwhile.
    reminder: No spells or Concentration.
    modifiers: {str: +2X, con: +2X, will: +X morale, ac: -2}
    x_by_level: {1: 2, 11: 3, 20: 4}
    again: renew
    ends: {rounds: 3+con}
    on_end:
      - do: unless
        when: tireless
        then: [{do: give, effect: fatigued, ends: {minutes_after_fight: 0}}]
  - key: bless
    name: Bless
    kind: buff
    text: ["+1 morale bonus on attacks, and on saves against fear (add that yourself)."]
    modifiers: {attack: +1 morale}
  - key: haste
    name: Haste
    kind: buff
    text:
      - +1 on attacks, +1 dodge bonus to AC and Reflex, 30 ft more speed (at most double).
      - One more attack in a full attack.
    reminder: One more attack in a full attack.
    modifiers: {attack: +1, ac: +1 dodge, ref: +1 dodge, speed_boost: +30 enhancement}
  - key: slow
    name: Slow
    kind: buff
    text: ["−1 on attacks, AC and Reflex, half speed, and one move or standard action a turn."]
    reminder: One move or standard action only.
    modifiers: {attack: -1, ac: -1, ref: -1}
    speed_divisor: 2
  - key: prayer
    name: Prayer
    kind: buff
    modifiers: {attack: +1 luck, damage: +1 luck, saves: +1 luck, balance: +1 luck}
  - key: prayer-foe
    name: Prayer (foe)
    kind: buff
    modifiers: {attack: -1, damage: -1, saves: -1, balance: -1}
  - key: inspire-courage
    name: Inspire courage
    kind: buff
    text: ["{+X} morale bonus on attacks and damage, and on saves against charm and fear (add that yourself)."]
    modifiers: {attack: +X morale, damage: +X morale}
  - {key: bulls-strength, name: Bull's strength, kind: buff, modifiers: {str: +4 enhancement}}
  - {key: cats-grace, name: Cat's grace, kind: buff, modifiers: {dex: +4 enhancement}}
  - {key: bears-endurance, name: Bear's endurance, kind: buff, modifiers: {con: +4 enhancement}}
  - {key: foxs-cunning, name: Fox's cunning, kind: buff, modifiers: {int: +4 enhancement}}
  - {key: owls-wisdom, name: Owl's wisdom, kind: buff, modifiers: {wis: +4 enhancement}}
  - {key: eagles-splendor, name: Eagle's splendor, kind: buff, modifiers: {cha: +4 enhancement}}
  - {key: mage-armor, name: Mage armor, kind: buff, modifiers: {ac: +4 armor}}
  - {key: shield, name: Shield, kind: buff, modifiers: {ac: +4 shield}}
  - key: enlarge-person
    name: Enlarge person
    kind: buff
    text:
      - One size larger, with +2 Str, −2 Dex, and −1 on attacks and AC.
      - Its reach and its weapons' dice grow too; edit the attack for those.
    modifiers: {size: +1, str: +2 size, dex: -2 size, attack: -1 size, ac: -1 size}
  - key: fighting-defensively
    name: Fighting defensively
    kind: buff
    modifiers: {attack: -4, ac: +2 dodge}
    flags: [left-behind]
    ends: {rounds: 1}
  - key: charging
    name: Charging
    kind: buff
    modifiers: {ac: -2}
    flags: [left-behind]
    ends: {rounds: 1}
  - key: concealed
    name: Concealed
    kind: buff
    modifiers: {concealment: +20 concealment}
    flags: [left-behind]
