# Open Game Content: see NOTICE.
format_version: 2
kind: library
creatures:
- name: Aboleth
  cr: '7'
  size: huge
  type: aberration
  max_hp: 76
  hd: 8
  ac: 16
  touch: 9
  flat: 15
  init_mod: 1
  fort: 7
  ref: 3
  will: 11
  scores: {str: 26, dex: 12, con: 20, int: 15, wis: 17, cha: 17}
  speed: 10
  subtype: [aquatic]
  body: serpent
  skills: {concentration: 16, knowledge: 13, listen: 16, spot: 16, swim: 8}
  bab: 6
  grapple: 22
  weapons:
  - name: tentacles
    bonuses: [12, 12, 12, 12]
    damage: 1d6+8
    qualities: [bludgeoning]
    natural: true
  hit_dice: 8d8+40
- name: Adult Black Dragon
  cr: '11'
  size: large
  type: dragon
  max_hp: 199
  hd: 19
  ac: 27
  touch: 9
  flat: 27
  init_mod: 0
  fort: 15
  ref: 11
  will: 12
  scores: {str: 23, dex: 10, con: 19, int: 12, wis: 13, cha: 12}
  speed: 60
  subtype: [water]
  immune: [acid]
  sr: 18
  skills: {listen: 23, search: 23, spot: 23}
  bab: 19
  grapple: 29
  weapons:
  - name: bite
    bonuses: [24]
    damage: 2d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [19, 19]
    damage: 1d8+3
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [19, 19]
    damage: 1d6+3
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [19]
    damage: 1d8+9
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5, bypass: magic}
  hit_dice: 19d12+76
- name: Adult Blue Dragon
  cr: '14'
  size: huge
  type: dragon
  max_hp: 241
  hd: 21
  ac: 28
  touch: 8
  flat: 28
  init_mod: 0
  fort: 17
  ref: 12
  will: 15
  scores: {str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
  speed: 40
  subtype: [earth]
  immune: [electricity]
  sr: 21
  skills: {listen: 27, search: 27, spot: 27}
  bab: 21
  grapple: 37
  weapons:
  - name: bite
    bonuses: [27]
    damage: 2d8+8
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [22, 22]
    damage: 2d6+4
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [22, 22]
    damage: 1d8+4
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [22]
    damage: 2d6+12
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5, bypass: magic}
  hit_dice: 21d12+105
- name: Adult Green Dragon
  cr: '13'
  size: huge
  type: dragon
  max_hp: 230
  hd: 20
  ac: 27
  touch: 8
  flat: 27
  init_mod: 0
  fort: 17
  ref: 12
  will: 15
  scores: {str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
  speed: 40
  subtype: [air]
  immune: [acid]
  sr: 21
  skills: {listen: 26, search: 26, spot: 26}
  bab: 20
  grapple: 36
  weapons:
  - name: bite
    bonuses: [26]
    damage: 2d8+8
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [21, 21]
    damage: 2d6+4
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [21, 21]
    damage: 1d8+4
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [21]
    damage: 2d6+12
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5, bypass: magic}
  hit_dice: 20d12+100
- name: Adult Red Dragon
  cr: '15'
  size: huge
  type: dragon
  max_hp: 253
  hd: 22
  ac: 29
  touch: 8
  flat: 29
  init_mod: 0
  fort: 18
  ref: 13
  will: 17
  scores: {str: 33, dex: 10, con: 21, int: 16, wis: 19, cha: 16}
  speed: 40
  subtype: [fire]
  sr: 21
  skills: {listen: 29, search: 28, spot: 29}
  bab: 22
  grapple: 41
  weapons:
  - name: bite
    bonuses: [31]
    damage: 2d8+11
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [26, 26]
    damage: 2d6+5
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [26, 26]
    damage: 1d8+5
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [26]
    damage: 2d6+16
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5, bypass: magic}
  hit_dice: 22d12+110
- name: Adult White Dragon
  cr: '10'
  size: large
  type: dragon
  max_hp: 189
  hd: 18
  ac: 26
  touch: 9
  flat: 26
  init_mod: 0
  fort: 15
  ref: 11
  will: 11
  scores: {str: 23, dex: 10, con: 19, int: 10, wis: 11, cha: 12}
  speed: 60
  subtype: [cold]
  sr: 18
  skills: {listen: 21, search: 21, spot: 21}
  bab: 18
  grapple: 28
  weapons:
  - name: bite
    bonuses: [23]
    damage: 2d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [18, 18]
    damage: 1d8+3
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [18, 18]
    damage: 1d6+3
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [18]
    damage: 1d8+9
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5, bypass: magic}
  hit_dice: 18d12+72
- name: Allip
  cr: '3'
  size: medium
  type: undead
  max_hp: 26
  hd: 4
  ac: 15
  touch: 15
  flat: 14
  init_mod: 5
  fort: 1
  ref: 4
  will: 4
  scores: {dex: 12, int: 11, wis: 11, cha: 18}
  lacks: [str, con]
  speed: 30
  subtype: [incorporeal]
  skills: {hide: 8, intimidate: 7, listen: 7, search: 4, spot: 7, survival: 0}
  bab: 2
  weapons:
  - name: incorporeal touch
    touch: true
    bonuses: [3]
    natural: true
  hit_dice: 4d12
- name: Ankheg
  cr: '3'
  size: large
  type: magical beast
  max_hp: 28
  hd: 3
  ac: 18
  touch: 9
  flat: 18
  init_mod: 0
  fort: 6
  ref: 3
  will: 2
  scores: {str: 21, dex: 10, con: 17, int: 1, wis: 13, cha: 6}
  speed: 30
  skills: {climb: 8, listen: 6, spot: 3}
  bab: 3
  grapple: 12
  weapons:
  - name: bite
    bonuses: [7]
    damage: 2d6+7
    extra: 1d4
    extra_type: acid
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 3d10+12
- name: Ape
  cr: '2'
  size: large
  type: animal
  max_hp: 29
  hd: 4
  ac: 14
  touch: 11
  flat: 12
  init_mod: 2
  fort: 6
  ref: 6
  will: 2
  scores: {str: 21, dex: 15, con: 14, int: 2, wis: 12, cha: 7}
  speed: 30
  body: humanoid
  skills: {climb: 14, listen: 6, spot: 6}
  bab: 3
  grapple: 12
  weapons:
  - name: claws
    bonuses: [7, 7]
    damage: 1d6+5
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [2]
    damage: 1d6+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 4d8+11
- name: Assassin Vine
  cr: '3'
  size: large
  type: plant
  max_hp: 30
  hd: 4
  ac: 15
  touch: 9
  flat: 15
  init_mod: 0
  fort: 7
  ref: 1
  will: 2
  scores: {str: 20, dex: 10, con: 16, wis: 13, cha: 9}
  lacks: [int]
  speed: 5
  immune: [electricity]
  bab: 3
  grapple: 12
  weapons:
  - name: slam
    bonuses: [7]
    damage: 1d6+7
    qualities: [bludgeoning]
    natural: true
  resist: {cold: 10, fire: 10}
  hit_dice: 4d8+12
- name: Babau
  cr: '6'
  size: medium
  type: outsider
  max_hp: 66
  hd: 7
  ac: 19
  touch: 11
  flat: 18
  init_mod: 1
  fort: 10
  ref: 6
  will: 6
  scores: {str: 21, dex: 12, con: 20, int: 14, wis: 13, cha: 16}
  speed: 30
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  sr: 14
  skills: {climb: 15, disable-device: 12, disguise: 13, escape-artist: 11, hide: 19, listen: 19,
    move-silently: 19, open-lock: 11, search: 20, sleight-of-hand: 11, survival: 1, use-rope: 1}
  bab: 7
  grapple: 12
  weapons:
  - name: claws
    bonuses: [12, 12]
    damage: 1d6+5
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [7]
    damage: 1d6+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: cold-iron or good}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 7d8+35
- name: Balor
  cr: '20'
  size: large
  type: outsider
  max_hp: 290
  hd: 20
  ac: 35
  touch: 16
  flat: 28
  init_mod: 11
  fort: 22
  ref: 19
  will: 19
  scores: {str: 35, dex: 25, con: 31, int: 24, wis: 24, cha: 26}
  speed: 40
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, fire, poison]
  sr: 28
  skills: {bluff: 31, concentration: 33, diplomacy: 35, disguise: 8, hide: 26, intimidate: 33,
    knowledge: 30, listen: 38, move-silently: 30, search: 30, sense-motive: 30, spellcraft: 30,
    spot: 38, survival: 7, use-magic-device: 31}
  bab: 20
  grapple: 36
  weapons:
  - name: +1 vorpal longsword
    bonuses: [33]
    damage: 2d6+8
    threat: 19
    plus: 1
    qualities: [slashing]
    hardness: 12
    hp: 20
  - name: +1 vorpal longsword (full attack)
    bonuses: [31, 26, 21, 16]
    damage: 2d6+8
    threat: 19
    plus: 1
    qualities: [slashing]
    hardness: 12
    hp: 20
  - name: +1 flaming whip
    bonuses: [30, 25]
    damage: 1d4+4
    extra: 1d6
    extra_type: fire
    plus: 1
    qualities: [slashing]
    nonlethal: true
    off_hand: true
  - name: slams
    routine: 1
    bonuses: [31, 31]
    damage: 1d10+7
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 15, bypass: cold-iron and good}
  resist: {acid: 10, cold: 10}
  hit_dice: 20d8+200
- name: Barbed Devil
  cr: '11'
  size: medium
  type: outsider
  max_hp: 126
  hd: 12
  ac: 29
  touch: 16
  flat: 23
  init_mod: 6
  fort: 14
  ref: 14
  will: 12
  scores: {str: 23, dex: 23, con: 23, int: 12, wis: 14, cha: 18}
  speed: 30
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  sr: 23
  skills: {concentration: 21, diplomacy: 6, hide: 21, intimidate: 19, knowledge: 16, listen: 19,
    move-silently: 21, search: 16, sense-motive: 17, spot: 19, survival: 2}
  bab: 12
  grapple: 22
  weapons:
  - name: claws
    bonuses: [18, 18]
    damage: 2d8+6
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: good}
  resist: {acid: 10, cold: 10}
  hit_dice: 12d8+72
- name: Barghest
  cr: '4'
  size: medium
  type: outsider
  max_hp: 33
  hd: 6
  ac: 18
  touch: 12
  flat: 16
  init_mod: 6
  fort: 6
  ref: 7
  will: 7
  scores: {str: 17, dex: 15, con: 13, int: 14, wis: 14, cha: 14}
  speed: 30
  subtype: [evil, extraplanar, lawful, shapechanger]
  body: quadruped
  skills: {bluff: 11, diplomacy: 6, disguise: 2, hide: 11, intimidate: 13, jump: 12, listen: 11,
    move-silently: 10, search: 11, sense-motive: 11, spot: 11, survival: 11}
  bab: 6
  grapple: 9
  weapons:
  - name: bite
    bonuses: [9]
    damage: 1d6+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [4, 4]
    damage: 1d4+1
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: magic}
  hit_dice: 6d8+6
- name: Basilisk
  cr: '5'
  size: medium
  type: magical beast
  max_hp: 45
  hd: 6
  ac: 16
  touch: 9
  flat: 16
  init_mod: -1
  fort: 9
  ref: 4
  will: 3
  scores: {str: 15, dex: 8, con: 15, int: 2, wis: 12, cha: 11}
  speed: 20
  skills: {hide: 0, listen: 7, spot: 7}
  bab: 6
  grapple: 8
  weapons:
  - name: bite
    bonuses: [8]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d10+12
- name: Bat Swarm
  cr: '2'
  size: diminutive
  type: animal
  max_hp: 13
  hd: 3
  ac: 16
  touch: 14
  flat: 12
  init_mod: 2
  fort: 3
  ref: 7
  will: 3
  scores: {str: 3, dex: 15, con: 10, int: 2, wis: 14, cha: 4}
  speed: 5
  subtype: [swarm]
  body: amorphous
  skills: {listen: 11, spot: 11}
  bab: 2
  weapons:
  - {name: swarm, damage: 1d6, natural: true}
  hit_dice: 3d8
- name: Bearded Devil
  cr: '5'
  size: medium
  type: outsider
  max_hp: 45
  hd: 6
  ac: 19
  touch: 12
  flat: 17
  init_mod: 6
  fort: 8
  ref: 7
  will: 5
  scores: {str: 15, dex: 15, con: 17, int: 6, wis: 10, cha: 10}
  speed: 40
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  sr: 17
  skills: {climb: 11, diplomacy: 2, hide: 11, listen: 9, move-silently: 9, sense-motive: 9, spot: 9}
  bab: 6
  grapple: 8
  weapons:
  - name: glaive
    bonuses: [9, 4]
    damage: 1d10+3
    qualities: [slashing]
    hands: 2
    hardness: 5
    hp: 10
  - name: claws
    routine: 1
    bonuses: [8, 8]
    damage: 1d6+2
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: silver or good}
  resist: {acid: 10, cold: 10}
  hit_dice: 6d8+18
- name: Behir
  cr: '8'
  size: huge
  type: magical beast
  max_hp: 94
  hd: 9
  ac: 20
  touch: 9
  flat: 19
  init_mod: 1
  fort: 11
  ref: 7
  will: 5
  scores: {str: 26, dex: 13, con: 21, int: 7, wis: 14, cha: 12}
  speed: 40
  immune: [electricity]
  skills: {climb: 16, hide: 5, listen: 4, spot: 4, survival: 2}
  bab: 9
  grapple: 25
  weapons:
  - name: bite
    bonuses: [15]
    damage: 2d4+12
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 9d10+45
- name: Black Bear
  cr: '2'
  size: medium
  type: animal
  max_hp: 19
  hd: 3
  ac: 13
  touch: 11
  flat: 12
  init_mod: 1
  fort: 5
  ref: 4
  will: 2
  scores: {str: 19, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
  speed: 40
  skills: {climb: 4, listen: 4, spot: 4, swim: 8}
  bab: 2
  grapple: 6
  weapons:
  - name: claws
    bonuses: [6, 6]
    damage: 1d4+4
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [1]
    damage: 1d6+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 3d8+6
- name: Black Pudding
  cr: '7'
  size: huge
  type: ooze
  max_hp: 115
  hd: 10
  ac: 3
  touch: 3
  flat: 3
  init_mod: -5
  fort: 9
  ref: -2
  will: -2
  scores: {str: 17, dex: 1, con: 22, wis: 1, cha: 1}
  lacks: [int]
  speed: 20
  skills: {climb: 11}
  bab: 7
  grapple: 18
  weapons:
  - name: slam
    bonuses: [8]
    damage: 2d6+4
    extra: 2d6
    extra_type: acid
    qualities: [bludgeoning]
    natural: true
  hit_dice: 10d10+60
- name: Boar
  cr: '2'
  size: medium
  type: animal
  max_hp: 25
  hd: 3
  ac: 16
  touch: 10
  flat: 16
  init_mod: 0
  fort: 6
  ref: 3
  will: 2
  scores: {str: 15, dex: 10, con: 17, int: 2, wis: 13, cha: 4}
  speed: 40
  skills: {listen: 7, spot: 5}
  bab: 2
  grapple: 4
  weapons:
  - name: gore
    bonuses: [4]
    damage: 1d8+3
    qualities: [piercing]
    natural: true
  hit_dice: 3d8+12
- name: Bodak
  cr: '8'
  size: medium
  type: undead
  max_hp: 58
  hd: 9
  ac: 20
  touch: 12
  flat: 18
  init_mod: 6
  fort: 3
  ref: 5
  will: 7
  scores: {str: 13, dex: 15, int: 6, wis: 12, cha: 12}
  lacks: [con]
  speed: 20
  subtype: [extraplanar]
  immune: [electricity]
  skills: {listen: 11, move-silently: 10, spot: 11}
  bab: 4
  grapple: 5
  weapons:
  - name: slam
    bonuses: [6]
    damage: 1d8+1
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: cold-iron}
  resist: {acid: 10, fire: 10}
  hit_dice: 9d12
- name: Bone Devil
  cr: '9'
  size: large
  type: outsider
  max_hp: 95
  hd: 10
  ac: 25
  touch: 14
  flat: 20
  init_mod: 9
  fort: 12
  ref: 12
  will: 11
  scores: {str: 21, dex: 21, con: 21, int: 14, wis: 14, cha: 14}
  speed: 40
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  sr: 21
  skills: {bluff: 15, concentration: 18, diplomacy: 6, disguise: 2, hide: 14, intimidate: 17,
    knowledge: 15, listen: 17, move-silently: 18, search: 15, sense-motive: 15, spot: 17,
    survival: 2}
  bab: 10
  grapple: 19
  weapons:
  - name: bite
    bonuses: [14]
    damage: 1d8+5
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [12, 12]
    damage: 1d4+2
    qualities: [piercing, slashing]
    natural: true
  - name: sting
    bonuses: [12]
    damage: 3d4+2
    qualities: [piercing]
    natural: true
  dr:
  - {amount: 10, bypass: good}
  resist: {acid: 10, cold: 10}
  hit_dice: 10d8+50
- name: Brown Bear
  cr: '4'
  size: large
  type: animal
  max_hp: 51
  hd: 6
  ac: 15
  touch: 10
  flat: 14
  init_mod: 1
  fort: 9
  ref: 6
  will: 3
  scores: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}
  speed: 40
  skills: {listen: 4, spot: 7, swim: 12}
  bab: 4
  grapple: 16
  weapons:
  - name: claws
    bonuses: [11, 11]
    damage: 1d8+8
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [6]
    damage: 2d6+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d8+24
- name: Bugbear
  cr: '2'
  size: medium
  type: humanoid
  max_hp: 16
  hd: 3
  ac: 17
  touch: 11
  flat: 16
  shield: 1
  armor: 2
  init_mod: 1
  fort: 2
  ref: 4
  will: 1
  scores: {str: 15, dex: 12, con: 13, int: 10, wis: 10, cha: 9}
  speed: 30
  subtype: [goblinoid]
  skills: {climb: 3, hide: 4, listen: 4, move-silently: 6, spot: 4}
  bab: 2
  grapple: 4
  weapons:
  - name: morningstar
    bonuses: [5]
    damage: 1d8+2
    qualities: [bludgeoning, piercing]
    hardness: 5
    hp: 5
  - name: javelin
    bonuses: [3]
    damage: 1d6+2
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 5
  hit_dice: 3d8+3
- name: Bulette
  cr: '7'
  size: huge
  type: magical beast
  max_hp: 94
  hd: 9
  ac: 22
  touch: 10
  flat: 20
  init_mod: 2
  fort: 11
  ref: 8
  will: 6
  scores: {str: 27, dex: 15, con: 20, int: 2, wis: 13, cha: 6}
  speed: 40
  skills: {jump: 18, listen: 9, spot: 3}
  bab: 9
  grapple: 25
  weapons:
  - name: bite
    bonuses: [16]
    damage: 2d8+8
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [10, 10]
    damage: 2d6+4
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 9d10+45
- name: Centaur
  cr: '3'
  size: large
  type: monstrous humanoid
  max_hp: 26
  hd: 4
  ac: 14
  touch: 11
  flat: 12
  init_mod: 2
  fort: 3
  ref: 6
  will: 5
  scores: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}
  speed: 50
  skills: {listen: 3, move-silently: 4, spot: 3, survival: 2}
  bab: 4
  grapple: 12
  weapons:
  - name: longsword
    bonuses: [7]
    damage: 2d6+6
    threat: 19
    qualities: [slashing]
    hardness: 10
    hp: 10
  - name: hooves
    bonuses: [3, 3]
    damage: 1d6+2
    qualities: [bludgeoning]
    natural: true
  - name: composite longbow
    bonuses: [5]
    damage: 2d6+4
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 10
  hit_dice: 4d8+8
- name: Chain Devil
  cr: '6'
  size: medium
  type: outsider
  max_hp: 52
  hd: 8
  ac: 20
  touch: 12
  flat: 18
  init_mod: 6
  fort: 8
  ref: 8
  will: 6
  scores: {str: 15, dex: 15, con: 15, int: 6, wis: 10, cha: 12}
  speed: 30
  subtype: [evil, extraplanar, lawful]
  immune: [cold]
  sr: 18
  skills: {climb: 13, craft: 17, escape-artist: 13, intimidate: 12, listen: 13, spot: 13,
    use-rope: 2}
  bab: 8
  grapple: 10
  weapons:
  - name: chains
    bonuses: [10, 10]
    damage: 2d4+2
    threat: 19
  dr:
  - {amount: 5, bypass: silver or good}
  regeneration: 2
  lethal: [silver, good]
  hit_dice: 8d8+16
- name: Chimera
  cr: '7'
  size: large
  type: magical beast
  max_hp: 76
  hd: 9
  ac: 19
  touch: 10
  flat: 18
  init_mod: 1
  fort: 9
  ref: 7
  will: 6
  scores: {str: 19, dex: 13, con: 17, int: 4, wis: 13, cha: 10}
  speed: 30
  skills: {hide: 1, listen: 9, spot: 9}
  bab: 9
  grapple: 17
  weapons:
  - name: bite
    bonuses: [12]
    damage: 2d6+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: bite 2
    bonuses: [12]
    damage: 1d8+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: gore
    bonuses: [12]
    damage: 1d8+4
    qualities: [piercing]
    natural: true
  - name: claws
    bonuses: [10, 10]
    damage: 1d6+2
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 9d10+27
- name: Choker
  cr: '2'
  size: small
  type: aberration
  max_hp: 16
  hd: 3
  ac: 17
  touch: 13
  flat: 15
  init_mod: 6
  fort: 2
  ref: 5
  will: 4
  scores: {str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7}
  speed: 20
  body: humanoid
  skills: {climb: 13, hide: 10, move-silently: 6}
  bab: 2
  grapple: 5
  weapons:
  - name: tentacles
    bonuses: [6, 6]
    damage: 1d3+3
    qualities: [bludgeoning]
    natural: true
  hit_dice: 3d8+3
- name: Chuul
  cr: '7'
  size: large
  type: aberration
  max_hp: 93
  hd: 11
  ac: 22
  touch: 12
  flat: 19
  init_mod: 7
  fort: 7
  ref: 6
  will: 9
  scores: {str: 20, dex: 16, con: 18, int: 10, wis: 14, cha: 5}
  speed: 30
  subtype: [aquatic]
  body: humanoid
  immune: [poison]
  skills: {hide: 13, listen: 11, spot: 11, swim: 13}
  bab: 8
  grapple: 17
  weapons:
  - name: claws
    bonuses: [12, 12]
    damage: 2d6+5
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 11d8+44
- name: Clay Golem
  cr: '10'
  size: large
  type: construct
  max_hp: 90
  hd: 11
  ac: 22
  touch: 8
  flat: 22
  init_mod: -1
  fort: 3
  ref: 2
  will: 3
  scores: {str: 25, dex: 9, wis: 11, cha: 1}
  lacks: [con, int]
  speed: 20
  bab: 8
  grapple: 19
  weapons:
  - name: slams
    bonuses: [14, 14]
    damage: 2d10+7
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: adamantine and bludgeoning}
  hit_dice: 11d10+30
- name: Cloaker
  cr: '5'
  size: large
  type: aberration
  max_hp: 45
  hd: 6
  ac: 19
  touch: 12
  flat: 16
  init_mod: 7
  fort: 5
  ref: 5
  will: 7
  scores: {str: 21, dex: 16, con: 17, int: 14, wis: 15, cha: 15}
  speed: 10
  body: serpent
  skills: {hide: 8, listen: 13, move-silently: 12, spot: 13}
  bab: 4
  grapple: 13
  weapons:
  - name: tail slap
    bonuses: [8]
    damage: 1d6+5
    qualities: [bludgeoning]
    natural: true
  - name: bite
    bonuses: [3]
    damage: 1d4+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d8+18
- name: Cloud Giant
  cr: '11'
  size: huge
  type: giant
  max_hp: 178
  hd: 17
  ac: 25
  touch: 9
  flat: 24
  armor: 4
  init_mod: 1
  fort: 16
  ref: 6
  will: 10
  scores: {str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 13}
  speed: 50
  subtype: [air]
  skills: {climb: 19, craft: 11, diplomacy: 3, intimidate: 11, listen: 15, perform: 2,
    sense-motive: 9, spot: 15}
  bab: 12
  grapple: 32
  weapons:
  - name: gargantuan morningstar
    bonuses: [22, 17, 12]
    damage: 4d6+18
    qualities: [bludgeoning, piercing]
    hardness: 5
    hp: 40
  - name: slams
    routine: 1
    bonuses: [22, 22]
    damage: 1d6+12
    qualities: [bludgeoning]
    natural: true
  - name: rock
    bonuses: [12]
    damage: 2d8+12
    missile: true
  hit_dice: 17d8+102
- name: Cockatrice
  cr: '3'
  size: small
  type: magical beast
  max_hp: 27
  hd: 5
  ac: 14
  touch: 14
  flat: 11
  init_mod: 3
  fort: 4
  ref: 7
  will: 2
  scores: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 9}
  speed: 20
  skills: {listen: 7, spot: 7}
  bab: 5
  grapple: -1
  weapons:
  - name: bite
    bonuses: [9]
    damage: 1d4-2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 5d10
- name: Constrictor Snake
  cr: '2'
  size: medium
  type: animal
  max_hp: 19
  hd: 3
  ac: 15
  touch: 13
  flat: 12
  init_mod: 3
  fort: 4
  ref: 6
  will: 2
  scores: {str: 17, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
  speed: 20
  body: serpent
  skills: {balance: 11, climb: 14, hide: 10, listen: 7, spot: 7, swim: 11}
  bab: 2
  grapple: 5
  weapons:
  - name: bite
    bonuses: [5]
    damage: 1d3+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 3d8+6
- name: Crocodile
  cr: '2'
  size: medium
  type: animal
  max_hp: 22
  hd: 3
  ac: 15
  touch: 11
  flat: 14
  init_mod: 1
  fort: 6
  ref: 4
  will: 2
  scores: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}
  speed: 20
  skills: {hide: 7, listen: 4, spot: 4, swim: 12}
  bab: 2
  grapple: 6
  weapons:
  - name: bite
    bonuses: [6]
    damage: 1d8+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: tail slap
    routine: 1
    bonuses: [6]
    damage: 1d12+6
    qualities: [bludgeoning]
    natural: true
  hit_dice: 3d8+9
- name: Darkmantle
  cr: '1'
  size: small
  type: magical beast
  max_hp: 6
  hd: 1
  ac: 17
  touch: 11
  flat: 17
  init_mod: 4
  fort: 3
  ref: 2
  will: 0
  scores: {str: 16, dex: 10, con: 13, int: 2, wis: 10, cha: 10}
  speed: 20
  body: serpent
  skills: {hide: 10, listen: 5, spot: 5}
  bab: 1
  grapple: 0
  weapons:
  - name: slam
    bonuses: [5]
    damage: 1d4+4
    qualities: [bludgeoning]
    natural: true
  hit_dice: 1d10+1
- name: Derro
  cr: '3'
  size: small
  type: monstrous humanoid
  max_hp: 16
  hd: 3
  ac: 19
  touch: 13
  flat: 17
  shield: 1
  armor: 3
  init_mod: 6
  fort: 2
  ref: 5
  will: 6
  scores: {str: 11, dex: 14, con: 13, int: 10, wis: 5, cha: 16}
  speed: 20
  sr: 15
  skills: {bluff: 5, hide: 10, listen: 1, move-silently: 8}
  bab: 3
  grapple: -1
  weapons:
  - name: short sword
    bonuses: [4]
    damage: 1d4
    threat: 19
    qualities: [piercing]
    hardness: 10
    hp: 1
  - name: repeating light crossbow
    bonuses: [6]
    damage: 1d6
    threat: 19
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 2
  hit_dice: 3d8+3
- name: Dire Ape
  cr: '3'
  size: large
  type: animal
  max_hp: 35
  hd: 5
  ac: 15
  touch: 11
  flat: 13
  init_mod: 2
  fort: 6
  ref: 6
  will: 5
  scores: {str: 22, dex: 15, con: 14, int: 2, wis: 12, cha: 7}
  speed: 30
  body: humanoid
  skills: {climb: 14, listen: 5, move-silently: 4, spot: 6}
  bab: 3
  grapple: 13
  weapons:
  - name: claws
    bonuses: [8, 8]
    damage: 1d6+6
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [3]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 5d8+13
- name: Dire Badger
  cr: '2'
  size: medium
  type: animal
  max_hp: 28
  hd: 3
  ac: 16
  touch: 13
  flat: 13
  init_mod: 3
  fort: 7
  ref: 6
  will: 4
  scores: {str: 14, dex: 17, con: 19, int: 2, wis: 12, cha: 10}
  speed: 30
  skills: {listen: 6, spot: 6}
  bab: 2
  grapple: 4
  weapons:
  - name: claws
    bonuses: [4, 4]
    damage: 1d4+2
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [-1]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 3d8+15
- name: Dire Bat
  cr: '2'
  size: large
  type: animal
  max_hp: 30
  hd: 4
  ac: 20
  touch: 15
  flat: 14
  init_mod: 6
  fort: 7
  ref: 10
  will: 6
  scores: {str: 17, dex: 22, con: 17, int: 2, wis: 14, cha: 6}
  speed: 20
  skills: {hide: 4, listen: 12, move-silently: 11, spot: 8}
  bab: 3
  grapple: 10
  weapons:
  - name: bite
    bonuses: [5]
    damage: 1d8+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 4d8+12
- name: Dire Bear
  cr: '7'
  size: large
  type: animal
  max_hp: 105
  hd: 12
  ac: 17
  touch: 10
  flat: 16
  init_mod: 1
  fort: 12
  ref: 9
  will: 9
  scores: {str: 31, dex: 13, con: 19, int: 2, wis: 12, cha: 10}
  speed: 40
  skills: {listen: 10, spot: 10, swim: 13}
  bab: 9
  grapple: 23
  weapons:
  - name: claws
    bonuses: [19, 19]
    damage: 2d4+10
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [13]
    damage: 2d8+5
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 12d8+51
- name: Dire Boar
  cr: '4'
  size: large
  type: animal
  max_hp: 52
  hd: 7
  ac: 15
  touch: 9
  flat: 15
  init_mod: 0
  fort: 8
  ref: 5
  will: 8
  scores: {str: 27, dex: 10, con: 17, int: 2, wis: 13, cha: 8}
  speed: 40
  skills: {listen: 8, spot: 8}
  bab: 5
  grapple: 17
  weapons:
  - name: gore
    bonuses: [12]
    damage: 1d8+12
    qualities: [piercing]
    natural: true
  hit_dice: 7d8+21
- name: Dire Lion
  cr: '5'
  size: large
  type: animal
  max_hp: 60
  hd: 8
  ac: 15
  touch: 11
  flat: 13
  init_mod: 2
  fort: 9
  ref: 8
  will: 7
  scores: {str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
  speed: 40
  skills: {hide: 2, listen: 7, move-silently: 5, spot: 7}
  bab: 6
  grapple: 17
  weapons:
  - name: claws
    bonuses: [13, 13]
    damage: 1d6+7
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [7]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 8d8+24
- name: Dire Rat
  cr: 1/3
  size: small
  type: animal
  max_hp: 5
  hd: 1
  ac: 15
  touch: 14
  flat: 12
  init_mod: 3
  fort: 3
  ref: 5
  will: 3
  scores: {str: 10, dex: 17, con: 12, int: 1, wis: 12, cha: 4}
  speed: 40
  skills: {climb: 11, hide: 8, listen: 4, move-silently: 4, spot: 4, swim: 11}
  bab: 0
  grapple: -4
  weapons:
  - name: bite
    bonuses: [4]
    damage: 1d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 1d8+1
- name: Dire Tiger
  cr: '8'
  size: large
  type: animal
  max_hp: 120
  hd: 16
  ac: 17
  touch: 11
  flat: 15
  init_mod: 2
  fort: 13
  ref: 12
  will: 11
  scores: {str: 27, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
  speed: 40
  skills: {hide: 7, jump: 14, listen: 6, move-silently: 11, spot: 7, swim: 10}
  bab: 12
  grapple: 24
  weapons:
  - name: claws
    bonuses: [20, 20]
    damage: 2d4+8
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [14]
    damage: 2d6+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 16d8+48
- name: Dire Weasel
  cr: '2'
  size: medium
  type: animal
  max_hp: 13
  hd: 3
  ac: 16
  touch: 14
  flat: 12
  init_mod: 4
  fort: 3
  ref: 7
  will: 4
  scores: {str: 14, dex: 19, con: 10, int: 2, wis: 12, cha: 11}
  speed: 40
  skills: {hide: 8, listen: 3, move-silently: 8, spot: 5}
  bab: 2
  grapple: 4
  weapons:
  - name: bite
    bonuses: [6]
    damage: 1d6+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 3d8
- name: Dire Wolf
  cr: '3'
  size: large
  type: animal
  max_hp: 45
  hd: 6
  ac: 14
  touch: 11
  flat: 12
  init_mod: 2
  fort: 8
  ref: 7
  will: 6
  scores: {str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
  speed: 50
  skills: {hide: 0, listen: 7, move-silently: 4, spot: 7, survival: 2}
  bab: 4
  grapple: 15
  weapons:
  - name: bite
    bonuses: [11]
    damage: 1d8+10
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d8+18
- name: Djinni
  cr: '5'
  size: large
  type: outsider
  max_hp: 45
  hd: 7
  ac: 16
  touch: 13
  flat: 12
  init_mod: 8
  fort: 7
  ref: 9
  will: 7
  scores: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15}
  speed: 20
  subtype: [air, extraplanar]
  immune: [acid]
  skills: {appraise: 12, concentration: 12, craft: 12, diplomacy: 4, escape-artist: 14,
    knowledge: 12, listen: 12, move-silently: 14, sense-motive: 12, spellcraft: 12, spot: 12,
    use-rope: 4}
  bab: 7
  grapple: 15
  weapons:
  - name: slams
    bonuses: [10, 10]
    damage: 1d8+4
    qualities: [bludgeoning]
    natural: true
  hit_dice: 7d8+14
- name: Dog
  cr: 1/3
  size: small
  type: animal
  max_hp: 6
  hd: 1
  ac: 15
  touch: 14
  flat: 12
  init_mod: 3
  fort: 4
  ref: 5
  will: 1
  scores: {str: 13, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
  speed: 40
  skills: {jump: 7, listen: 5, spot: 5, survival: 1}
  bab: 0
  grapple: -3
  weapons:
  - name: bite
    bonuses: [2]
    damage: 1d4+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 1d8+2
- name: Doppelganger
  cr: '3'
  size: medium
  type: monstrous humanoid
  max_hp: 22
  hd: 4
  ac: 15
  touch: 11
  flat: 14
  init_mod: 1
  fort: 4
  ref: 5
  will: 6
  scores: {str: 12, dex: 13, con: 12, int: 13, wis: 14, cha: 13}
  speed: 30
  subtype: [shapechanger]
  immune: [sleep]
  skills: {bluff: 10, diplomacy: 3, disguise: 9, intimidate: 3, listen: 6, sense-motive: 6, spot: 6}
  bab: 4
  grapple: 5
  weapons:
  - name: slam
    bonuses: [5]
    damage: 1d6+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 4d8+4
- name: Dread Wraith
  cr: '11'
  size: large
  type: undead
  max_hp: 104
  hd: 16
  ac: 25
  touch: 25
  flat: 16
  init_mod: 13
  fort: 5
  ref: 14
  will: 14
  scores: {dex: 28, int: 17, wis: 18, cha: 24}
  lacks: [str, con]
  speed: 60
  subtype: [incorporeal]
  skills: {diplomacy: 9, hide: 24, intimidate: 26, knowledge: 22, listen: 25, search: 22,
    sense-motive: 23, spot: 25, survival: 4}
  bab: 8
  weapons:
  - name: incorporeal touch
    touch: true
    bonuses: [16]
    damage: 2d6
    natural: true
  hit_dice: 16d12
- name: Dretch
  cr: '2'
  size: small
  type: outsider
  max_hp: 13
  hd: 2
  ac: 16
  touch: 11
  flat: 16
  init_mod: 0
  fort: 5
  ref: 3
  will: 3
  scores: {str: 12, dex: 10, con: 14, int: 5, wis: 11, cha: 11}
  speed: 20
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  skills: {hide: 9, listen: 5, move-silently: 5, search: 2, spot: 5, survival: 0}
  bab: 2
  grapple: -1
  weapons:
  - name: claws
    bonuses: [4, 4]
    damage: 1d6+1
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [2]
    damage: 1d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: cold-iron or good}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 2d8+4
- name: Drider
  cr: '7'
  size: large
  type: aberration
  max_hp: 45
  hd: 6
  ac: 17
  touch: 11
  flat: 15
  init_mod: 2
  fort: 5
  ref: 4
  will: 8
  scores: {str: 15, dex: 15, con: 16, int: 15, wis: 16, cha: 16}
  speed: 30
  body: humanoid
  sr: 17
  skills: {climb: 14, concentration: 9, hide: 10, listen: 9, move-silently: 12, spot: 9}
  bab: 4
  grapple: 10
  weapons:
  - name: dagger
    bonuses: [5]
    damage: 1d6+2
    threat: 19
    qualities: [piercing, slashing]
    hardness: 10
    hp: 4
  - name: daggers (full attack)
    bonuses: [3, 3]
    damage: 1d6+2
    threat: 19
    qualities: [piercing, slashing]
    hardness: 10
    hp: 4
  - name: bite
    bonuses: [1]
    damage: 1d4+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: shortbow
    bonuses: [5]
    damage: 1d8
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 10
  hit_dice: 6d8+18
- name: Drow
  cr: '1'
  size: medium
  type: humanoid
  max_hp: 4
  hd: 1
  ac: 16
  touch: 11
  flat: 15
  shield: 1
  armor: 4
  init_mod: 1
  fort: 2
  ref: 1
  will: -1
  scores: {str: 13, dex: 13, con: 10, int: 12, wis: 9, cha: 10}
  speed: 30
  subtype: [elf]
  sr: 12
  skills: {hide: 0, listen: 2, search: 4, spot: 3}
  bab: 1
  grapple: 2
  weapons:
  - name: rapier
    bonuses: [3]
    damage: 1d6+1
    threat: 18
    qualities: [piercing]
    hardness: 10
    hp: 5
  - name: hand crossbow
    bonuses: [2]
    damage: 1d4
    threat: 19
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 5
  hit_dice: 1d8
- name: Dryad
  cr: '3'
  size: medium
  type: fey
  max_hp: 14
  hd: 4
  ac: 17
  touch: 14
  flat: 13
  init_mod: 4
  fort: 3
  ref: 8
  will: 6
  scores: {str: 10, dex: 19, con: 11, int: 14, wis: 15, cha: 18}
  speed: 30
  skills: {escape-artist: 11, handle-animal: 11, hide: 11, knowledge: 11, listen: 9,
    move-silently: 11, ride: 6, spot: 9, survival: 9, use-rope: 4}
  bab: 2
  grapple: 2
  weapons:
  - name: dagger
    bonuses: [6]
    damage: 1d4
    threat: 19
    qualities: [piercing, slashing]
    hardness: 10
    hp: 2
    finesse: true
  - name: masterwork longbow
    bonuses: [7]
    damage: 1d8
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  dr:
  - {amount: 5, bypass: cold-iron}
  hit_dice: 4d6
- name: Duergar
  cr: '1'
  size: medium
  type: humanoid
  max_hp: 9
  hd: 1
  ac: 17
  touch: 10
  flat: 17
  shield: 2
  armor: 5
  init_mod: 0
  fort: 4
  ref: 0
  will: -1
  scores: {str: 13, dex: 11, con: 14, int: 10, wis: 9, cha: 4}
  speed: 20
  subtype: [dwarf]
  skills: {appraise: 2, craft: 2, listen: 3, move-silently: -4, spot: 2}
  bab: 1
  grapple: 2
  weapons:
  - name: warhammer
    bonuses: [2]
    damage: 1d8+1
    multiplier: 3
    qualities: [bludgeoning]
    hardness: 5
    hp: 5
  - name: light crossbow
    bonuses: [1]
    damage: 1d8
    threat: 19
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  hit_dice: 1d8+5
- name: Dwarf
  cr: 1/2
  size: medium
  type: humanoid
  max_hp: 6
  hd: 1
  ac: 16
  touch: 10
  flat: 16
  shield: 2
  armor: 4
  init_mod: 0
  fort: 4
  ref: 0
  will: -1
  scores: {str: 13, dex: 11, con: 14, int: 10, wis: 9, cha: 6}
  speed: 20
  subtype: [dwarf]
  skills: {appraise: 2, craft: 2, listen: 2, spot: 2}
  bab: 1
  grapple: 2
  weapons:
  - name: dwarven waraxe
    bonuses: [3]
    damage: 1d10+1
    multiplier: 3
    qualities: [slashing]
    hardness: 5
    hp: 5
  - name: shortbow
    bonuses: [1]
    damage: 1d6
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  hit_dice: 1d8+2
- name: Efreeti
  cr: '8'
  size: large
  type: outsider
  max_hp: 65
  hd: 10
  ac: 18
  touch: 12
  flat: 15
  init_mod: 7
  fort: 9
  ref: 10
  will: 9
  scores: {str: 23, dex: 17, con: 14, int: 12, wis: 15, cha: 15}
  speed: 20
  subtype: [extraplanar, fire]
  skills: {bluff: 15, concentration: 15, craft: 14, diplomacy: 6, disguise: 2, intimidate: 17,
    listen: 15, move-silently: 16, sense-motive: 15, spellcraft: 14, spot: 15}
  bab: 10
  grapple: 20
  weapons:
  - name: slams
    bonuses: [15, 15]
    damage: 1d8+6
    extra: 1d6
    extra_type: fire
    qualities: [bludgeoning]
    natural: true
  hit_dice: 10d8+20
- name: Elf
  cr: 1/2
  size: medium
  type: humanoid
  max_hp: 4
  hd: 1
  ac: 15
  touch: 11
  flat: 14
  shield: 1
  armor: 3
  init_mod: 1
  fort: 2
  ref: 1
  will: -1
  scores: {str: 13, dex: 13, con: 10, int: 10, wis: 9, cha: 8}
  speed: 30
  subtype: [elf]
  skills: {hide: 1, listen: 2, search: 3, spot: 2}
  bab: 1
  grapple: 2
  weapons:
  - name: longsword
    bonuses: [2]
    damage: 1d8+1
    threat: 19
    qualities: [slashing]
    hardness: 10
    hp: 5
  - name: longbow
    bonuses: [3]
    damage: 1d8
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  hit_dice: 1d8
- name: Erinyes
  cr: '8'
  size: medium
  type: outsider
  max_hp: 85
  hd: 9
  ac: 23
  touch: 15
  flat: 18
  init_mod: 5
  fort: 11
  ref: 11
  will: 10
  scores: {str: 21, dex: 21, con: 21, int: 14, wis: 18, cha: 20}
  speed: 30
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  sr: 20
  skills: {concentration: 17, diplomacy: 7, escape-artist: 17, hide: 17, knowledge: 14, listen: 16,
    move-silently: 17, search: 14, sense-motive: 16, spot: 16, survival: 4, use-rope: 5}
  bab: 9
  grapple: 14
  weapons:
  - name: longsword
    bonuses: [14, 9]
    damage: 1d8+5
    threat: 19
    qualities: [slashing]
    hardness: 10
    hp: 5
  - name: +1 flaming composite longbow
    bonuses: [15, 10]
    damage: 1d8+6
    multiplier: 3
    extra: 1d6
    extra_type: fire
    plus: 1
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 7
    hp: 15
  - name: rope
    bonuses: [14]
    missile: true
  dr:
  - {amount: 5, bypass: good}
  resist: {acid: 10, cold: 10}
  hit_dice: 9d8+45
- name: Ettercap
  cr: '3'
  size: medium
  type: aberration
  max_hp: 27
  hd: 5
  ac: 14
  touch: 13
  flat: 11
  init_mod: 3
  fort: 4
  ref: 4
  will: 6
  scores: {str: 14, dex: 17, con: 13, int: 6, wis: 15, cha: 8}
  speed: 30
  body: humanoid
  skills: {climb: 10, craft: 4, hide: 9, listen: 4, spot: 8}
  bab: 3
  grapple: 5
  weapons:
  - name: bite
    bonuses: [5]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [3, 3]
    damage: 1d3+1
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 5d8+5
- name: Ettin
  cr: '6'
  size: large
  type: giant
  max_hp: 65
  hd: 10
  ac: 18
  touch: 8
  flat: 18
  armor: 3
  init_mod: 3
  fort: 9
  ref: 2
  will: 5
  scores: {str: 23, dex: 8, con: 15, int: 6, wis: 10, cha: 11}
  speed: 30
  skills: {listen: 10, search: 1, spot: 10}
  bab: 7
  grapple: 17
  weapons:
  - name: morningstars
    bonuses: [12, 7, 12, 7]
    damage: 2d6+6
    qualities: [bludgeoning, piercing]
    hardness: 5
    hp: 10
  - name: javelins
    bonuses: [5, 5]
    damage: 1d8+6
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 10
  hit_dice: 10d8+20
- name: Fire Giant
  cr: '10'
  size: large
  type: giant
  max_hp: 142
  hd: 15
  ac: 23
  touch: 8
  flat: 23
  armor: 7
  init_mod: -1
  fort: 14
  ref: 4
  will: 9
  scores: {str: 31, dex: 9, con: 21, int: 10, wis: 14, cha: 11}
  speed: 30
  subtype: [fire]
  skills: {climb: 9, craft: 6, intimidate: 6, jump: 9, spot: 14}
  bab: 11
  grapple: 25
  weapons:
  - name: greatsword
    bonuses: [20, 15, 10]
    damage: 3d6+15
    qualities: [slashing]
    hands: 2
    hardness: 10
    hp: 20
  - name: slams
    routine: 1
    bonuses: [20, 20]
    damage: 1d4+10
    qualities: [bludgeoning]
    natural: true
  - name: rock
    bonuses: [10]
    damage: 2d6+10
    extra: 2d6
    extra_type: fire
    missile: true
  hit_dice: 15d8+75
- name: Fire Mephit
  cr: '3'
  size: small
  type: outsider
  max_hp: 13
  hd: 3
  ac: 16
  touch: 12
  flat: 15
  init_mod: 5
  fort: 3
  ref: 4
  will: 3
  scores: {str: 10, dex: 13, con: 10, int: 6, wis: 11, cha: 15}
  speed: 30
  subtype: [extraplanar, fire]
  skills: {bluff: 8, diplomacy: 4, disguise: 2, escape-artist: 7, hide: 11, listen: 6,
    move-silently: 7, spot: 6, use-rope: 1}
  bab: 3
  grapple: -1
  weapons:
  - name: claws
    bonuses: [4, 4]
    damage: 1d3
    extra: 1d4
    extra_type: fire
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: magic}
  fast_healing: 2
  hit_dice: 3d8
- name: Flesh Golem
  cr: '7'
  size: large
  type: construct
  max_hp: 79
  hd: 9
  ac: 18
  touch: 8
  flat: 18
  init_mod: -1
  fort: 3
  ref: 2
  will: 3
  scores: {str: 21, dex: 9, wis: 11, cha: 1}
  lacks: [con, int]
  speed: 30
  bab: 6
  grapple: 15
  weapons:
  - name: slams
    bonuses: [10, 10]
    damage: 2d8+5
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5, bypass: adamantine}
  hit_dice: 9d10+30
- name: Frost Giant
  cr: '9'
  size: large
  type: giant
  max_hp: 133
  hd: 14
  ac: 21
  touch: 8
  flat: 21
  armor: 4
  init_mod: -1
  fort: 14
  ref: 3
  will: 6
  scores: {str: 29, dex: 9, con: 21, int: 10, wis: 14, cha: 11}
  speed: 40
  subtype: [cold]
  skills: {climb: 13, craft: 6, intimidate: 6, jump: 17, spot: 12}
  bab: 10
  grapple: 23
  weapons:
  - name: huge greataxe
    bonuses: [18, 13]
    damage: 3d6+13
    multiplier: 3
    qualities: [slashing]
    hands: 2
    hardness: 5
    hp: 40
  - name: slams
    routine: 1
    bonuses: [18, 18]
    damage: 1d4+9
    qualities: [bludgeoning]
    natural: true
  - name: rock
    bonuses: [9]
    damage: 2d6+9
    missile: true
  hit_dice: 14d8+70
- name: Frost Worm
  cr: '12'
  size: huge
  type: magical beast
  max_hp: 147
  hd: 14
  ac: 18
  touch: 8
  flat: 18
  init_mod: 4
  fort: 14
  ref: 9
  will: 6
  scores: {str: 26, dex: 10, con: 20, int: 2, wis: 11, cha: 11}
  speed: 30
  subtype: [cold]
  body: serpent
  skills: {hide: 3, listen: 5, spot: 5}
  bab: 14
  grapple: 30
  weapons:
  - name: bite
    bonuses: [21]
    damage: 2d8+12
    extra: 1d8
    extra_type: cold
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 14d10+70
- name: Gargoyle
  cr: '4'
  size: medium
  type: monstrous humanoid
  max_hp: 37
  hd: 4
  ac: 16
  touch: 12
  flat: 14
  init_mod: 2
  fort: 5
  ref: 6
  will: 4
  scores: {str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7}
  speed: 40
  subtype: [earth]
  skills: {hide: 7, listen: 4, spot: 4}
  bab: 4
  grapple: 6
  weapons:
  - name: claws
    bonuses: [6, 6]
    damage: 1d4+2
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [4]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: gore
    bonuses: [4]
    damage: 1d6+1
    qualities: [piercing]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 4d8+19
- name: Gelatinous Cube
  cr: '3'
  size: huge
  type: ooze
  max_hp: 54
  hd: 4
  ac: 3
  touch: 3
  flat: 3
  init_mod: -5
  fort: 9
  ref: -4
  will: -4
  scores: {str: 10, dex: 1, con: 26, wis: 1, cha: 1}
  lacks: [int]
  speed: 15
  immune: [electricity]
  bab: 3
  grapple: 11
  weapons:
  - name: slam
    bonuses: [1]
    damage: 1d6
    extra: 1d6
    extra_type: acid
    qualities: [bludgeoning]
    natural: true
  hit_dice: 4d10+32
- name: Ghast
  cr: '3'
  size: medium
  type: undead
  max_hp: 29
  hd: 4
  ac: 17
  touch: 12
  flat: 14
  init_mod: 3
  fort: 1
  ref: 4
  will: 6
  scores: {str: 17, dex: 17, int: 13, wis: 14, cha: 16}
  lacks: [con]
  speed: 30
  skills: {balance: 7, climb: 9, hide: 8, jump: 9, move-silently: 8, spot: 8}
  bab: 2
  grapple: 5
  weapons:
  - name: bite
    bonuses: [5]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [3, 3]
    damage: 1d4+1
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 4d12+3
- name: Ghoul
  cr: '1'
  size: medium
  type: undead
  max_hp: 13
  hd: 2
  ac: 14
  touch: 12
  flat: 12
  init_mod: 2
  fort: 0
  ref: 2
  will: 5
  scores: {str: 13, dex: 15, int: 13, wis: 14, cha: 12}
  lacks: [con]
  speed: 30
  skills: {balance: 6, climb: 5, hide: 6, jump: 5, move-silently: 6, spot: 7}
  bab: 1
  grapple: 2
  weapons:
  - name: bite
    bonuses: [2]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [0, 0]
    damage: 1d3
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 2d12
- name: Giant Ant
  cr: '2'
  size: medium
  type: vermin
  max_hp: 11
  hd: 2
  ac: 17
  touch: 10
  flat: 17
  init_mod: 0
  fort: 4
  ref: 0
  will: 1
  scores: {str: 14, dex: 10, con: 13, wis: 13, cha: 11}
  lacks: [int]
  speed: 50
  skills: {climb: 10}
  bab: 1
  grapple: 3
  weapons:
  - name: bite
    bonuses: [3]
    damage: 2d4+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 2d8+2
- name: Giant Constrictor Snake
  cr: '5'
  size: huge
  type: animal
  max_hp: 63
  hd: 11
  ac: 15
  touch: 11
  flat: 12
  init_mod: 3
  fort: 8
  ref: 10
  will: 4
  scores: {str: 25, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
  speed: 20
  body: serpent
  skills: {balance: 11, climb: 17, hide: 10, listen: 9, spot: 9, swim: 16}
  bab: 8
  grapple: 23
  weapons:
  - name: bite
    bonuses: [13]
    damage: 1d8+10
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 11d8+14
- name: Giant Fire Beetle
  cr: 1/3
  size: small
  type: vermin
  max_hp: 4
  hd: 1
  ac: 16
  touch: 11
  flat: 16
  init_mod: 0
  fort: 2
  ref: 0
  will: 0
  scores: {str: 10, dex: 11, con: 11, wis: 10, cha: 7}
  lacks: [int]
  speed: 30
  bab: 0
  grapple: -4
  weapons:
  - name: bite
    bonuses: [1]
    damage: 2d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 1d8
- name: Gibbering Mouther
  cr: '5'
  size: medium
  type: aberration
  max_hp: 42
  hd: 4
  ac: 19
  touch: 11
  flat: 18
  init_mod: 1
  fort: 7
  ref: 4
  will: 5
  scores: {str: 10, dex: 13, con: 22, int: 4, wis: 13, cha: 13}
  speed: 10
  body: amorphous
  immune: [crits]
  skills: {listen: 4, spot: 9, swim: 8}
  bab: 3
  grapple: 3
  weapons:
  - name: bites
    bonuses: [4, 4, 4, 4, 4, 4]
    damage: '1'
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  - name: spittle
    touch: true
    bonuses: [4]
    damage: 1d4
    qualities: [acid]
    missile: true
    natural: true
  dr:
  - {amount: 5, bypass: bludgeoning}
  hit_dice: 4d8+24
- name: Girallon
  cr: '6'
  size: large
  type: magical beast
  max_hp: 58
  hd: 7
  ac: 16
  touch: 12
  flat: 15
  init_mod: 3
  fort: 7
  ref: 8
  will: 5
  scores: {str: 22, dex: 17, con: 14, int: 2, wis: 12, cha: 7}
  speed: 40
  body: humanoid
  skills: {climb: 14, move-silently: 8, spot: 6}
  bab: 7
  grapple: 17
  weapons:
  - name: claws
    bonuses: [12, 12, 12, 12]
    damage: 1d4+6
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [7]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 7d10+20
- name: Glabrezu
  cr: '13'
  size: huge
  type: outsider
  max_hp: 174
  hd: 12
  ac: 27
  touch: 8
  flat: 27
  init_mod: 0
  fort: 18
  ref: 8
  will: 11
  scores: {str: 31, dex: 10, con: 31, int: 16, wis: 16, cha: 20}
  speed: 40
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  sr: 21
  skills: {bluff: 22, concentration: 25, diplomacy: 9, disguise: 5, intimidate: 24, knowledge: 18,
    listen: 26, move-silently: 18, search: 18, sense-motive: 18, spellcraft: 18, spot: 26,
    survival: 3}
  bab: 12
  grapple: 30
  weapons:
  - name: pincers
    bonuses: [20, 20]
    damage: 2d8+10
    natural: true
  - name: claws
    bonuses: [18, 18]
    damage: 1d6+5
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [18]
    damage: 1d8+5
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: good}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 12d8+120
- name: Gnoll
  cr: '1'
  size: medium
  type: humanoid
  max_hp: 11
  hd: 2
  ac: 15
  touch: 10
  flat: 15
  shield: 2
  armor: 2
  init_mod: 0
  fort: 4
  ref: 0
  will: 0
  scores: {str: 15, dex: 10, con: 13, int: 8, wis: 11, cha: 8}
  speed: 30
  subtype: [gnoll]
  skills: {listen: 2, spot: 3}
  bab: 1
  grapple: 3
  weapons:
  - name: battleaxe
    bonuses: [3]
    damage: 1d8+2
    multiplier: 3
    qualities: [slashing]
    hardness: 5
    hp: 5
  - name: shortbow
    bonuses: [1]
    damage: 1d6
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  hit_dice: 2d8+2
- name: Goblin
  cr: 1/3
  size: small
  type: humanoid
  max_hp: 5
  hd: 1
  ac: 15
  touch: 12
  flat: 14
  shield: 1
  armor: 2
  init_mod: 1
  fort: 3
  ref: 1
  will: -1
  scores: {str: 11, dex: 13, con: 12, int: 10, wis: 9, cha: 6}
  speed: 30
  subtype: [goblinoid]
  skills: {hide: 5, listen: 2, move-silently: 5, ride: 4, spot: 2}
  bab: 1
  grapple: -3
  weapons:
  - name: morningstar
    bonuses: [2]
    damage: 1d6
    qualities: [bludgeoning, piercing]
    hardness: 5
    hp: 2
  - name: javelin
    bonuses: [3]
    damage: 1d4
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 2
  hit_dice: 1d8+1
- name: Gorgon
  cr: '8'
  size: large
  type: magical beast
  max_hp: 85
  hd: 8
  ac: 20
  touch: 9
  flat: 20
  init_mod: 4
  fort: 11
  ref: 6
  will: 5
  scores: {str: 21, dex: 10, con: 21, int: 2, wis: 12, cha: 9}
  speed: 30
  skills: {listen: 9, spot: 8}
  bab: 8
  grapple: 17
  weapons:
  - name: gore
    bonuses: [12]
    damage: 1d8+7
    qualities: [piercing]
    natural: true
  hit_dice: 8d10+40
- name: Gray Ooze
  cr: '4'
  size: medium
  type: ooze
  max_hp: 31
  hd: 3
  ac: 5
  touch: 5
  flat: 5
  init_mod: -5
  fort: 6
  ref: -4
  will: -4
  scores: {str: 12, dex: 1, con: 21, wis: 1, cha: 1}
  lacks: [int]
  speed: 10
  immune: [cold, fire]
  bab: 2
  grapple: 3
  weapons:
  - name: slam
    bonuses: [3]
    damage: 1d6+1
    extra: 1d6
    extra_type: acid
    qualities: [bludgeoning]
    natural: true
  hit_dice: 3d10+15
- name: Gray Render
  cr: '8'
  size: large
  type: magical beast
  max_hp: 125
  hd: 10
  ac: 19
  touch: 9
  flat: 19
  init_mod: 0
  fort: 14
  ref: 7
  will: 4
  scores: {str: 23, dex: 10, con: 24, int: 3, wis: 12, cha: 8}
  speed: 30
  skills: {hide: 2, spot: 10, survival: 3}
  bab: 10
  grapple: 20
  weapons:
  - name: bite
    bonuses: [15]
    damage: 2d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    routine: 1
    bonuses: [10, 10]
    damage: 1d6+3
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 10d10+70
- name: Green Hag
  cr: '5'
  size: medium
  type: monstrous humanoid
  max_hp: 49
  hd: 9
  ac: 22
  touch: 11
  flat: 21
  init_mod: 1
  fort: 6
  ref: 7
  will: 7
  scores: {str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14}
  speed: 30
  sr: 18
  skills: {concentration: 7, hide: 9, knowledge: 7, listen: 11, spot: 11, swim: 12}
  bab: 9
  grapple: 13
  weapons:
  - name: claws
    bonuses: [13, 13]
    damage: 1d4+4
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 9d8+9
- name: Grick
  cr: '3'
  size: medium
  type: aberration
  max_hp: 9
  hd: 2
  ac: 16
  touch: 12
  flat: 14
  init_mod: 2
  fort: 0
  ref: 2
  will: 5
  scores: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
  speed: 30
  body: serpent
  skills: {climb: 10, hide: 3, listen: 6, spot: 6}
  bab: 1
  grapple: 3
  weapons:
  - name: tentacles
    bonuses: [3, 3, 3, 3]
    damage: 1d4+2
    qualities: [bludgeoning]
    natural: true
  - name: bite
    routine: 1
    bonuses: [-2]
    damage: 1d3+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 2d8
- name: Griffon
  cr: '4'
  size: large
  type: magical beast
  max_hp: 59
  hd: 7
  ac: 17
  touch: 11
  flat: 15
  init_mod: 2
  fort: 8
  ref: 7
  will: 5
  scores: {str: 18, dex: 15, con: 16, int: 5, wis: 13, cha: 8}
  speed: 30
  skills: {jump: 8, listen: 6, spot: 10}
  bab: 7
  grapple: 15
  weapons:
  - name: bite
    bonuses: [11]
    damage: 2d6+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [8, 8]
    damage: 1d4+2
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 7d10+21
- name: Grimlock
  cr: '1'
  size: medium
  type: monstrous humanoid
  max_hp: 11
  hd: 2
  ac: 15
  touch: 11
  flat: 14
  init_mod: 1
  fort: 1
  ref: 4
  will: 2
  scores: {str: 15, dex: 13, con: 13, int: 10, wis: 8, cha: 6}
  speed: 30
  skills: {climb: 4, hide: 3, listen: 5, spot: 3}
  bab: 2
  grapple: 4
  weapons:
  - name: battleaxe
    bonuses: [4]
    damage: 1d8+3
    multiplier: 3
    qualities: [slashing]
    hardness: 5
    hp: 5
  hit_dice: 2d8+2
- name: Harpy
  cr: '4'
  size: medium
  type: monstrous humanoid
  max_hp: 31
  hd: 7
  ac: 13
  touch: 12
  flat: 11
  init_mod: 2
  fort: 2
  ref: 7
  will: 6
  scores: {str: 10, dex: 15, con: 10, int: 7, wis: 12, cha: 17}
  speed: 20
  skills: {bluff: 11, intimidate: 7, listen: 7, perform: 5, spot: 3}
  bab: 7
  grapple: 7
  weapons:
  - name: club
    bonuses: [7, 2]
    damage: 1d6
    qualities: [bludgeoning]
    hardness: 5
    hp: 5
  - name: claws
    bonuses: [2, 2]
    damage: 1d3
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 7d8
- name: Heavy Warhorse
  cr: '2'
  size: large
  type: animal
  max_hp: 30
  hd: 4
  ac: 14
  touch: 10
  flat: 13
  init_mod: 1
  fort: 7
  ref: 5
  will: 2
  scores: {str: 18, dex: 13, con: 17, int: 2, wis: 13, cha: 6}
  speed: 50
  skills: {listen: 5, spot: 4}
  bab: 3
  grapple: 11
  weapons:
  - name: hooves
    bonuses: [6, 6]
    damage: 1d6+4
    qualities: [bludgeoning]
    natural: true
  - name: bite
    bonuses: [1]
    damage: 1d4+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 4d8+12
- name: Hell Hound
  cr: '3'
  size: medium
  type: outsider
  max_hp: 22
  hd: 4
  ac: 16
  touch: 11
  flat: 15
  init_mod: 5
  fort: 5
  ref: 5
  will: 4
  scores: {str: 13, dex: 13, con: 13, int: 6, wis: 10, cha: 6}
  speed: 40
  subtype: [evil, extraplanar, fire, lawful]
  body: quadruped
  skills: {hide: 13, jump: 12, listen: 7, move-silently: 13, spot: 7, survival: 7}
  bab: 4
  grapple: 5
  weapons:
  - name: bite
    bonuses: [5]
    damage: 1d8+1
    extra: 1d6
    extra_type: fire
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 4d8+4
- name: Hezrou
  cr: '11'
  size: large
  type: outsider
  max_hp: 138
  hd: 10
  ac: 23
  touch: 9
  flat: 23
  init_mod: 0
  fort: 16
  ref: 7
  will: 9
  scores: {str: 21, dex: 10, con: 29, int: 14, wis: 14, cha: 18}
  speed: 30
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  sr: 19
  skills: {climb: 18, concentration: 22, escape-artist: 13, hide: 13, intimidate: 17, listen: 23,
    move-silently: 13, search: 15, spellcraft: 15, spot: 23, survival: 2, use-rope: 0}
  bab: 10
  grapple: 19
  weapons:
  - name: bite
    bonuses: [14]
    damage: 4d4+5
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [9, 9]
    damage: 1d8+2
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: good}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 10d8+93
- name: Hill Giant
  cr: '7'
  size: large
  type: giant
  max_hp: 102
  hd: 12
  ac: 20
  touch: 8
  flat: 20
  armor: 3
  init_mod: -1
  fort: 12
  ref: 3
  will: 4
  scores: {str: 25, dex: 8, con: 19, int: 6, wis: 10, cha: 7}
  speed: 30
  skills: {climb: 7, jump: 7, listen: 3, spot: 6}
  bab: 9
  grapple: 20
  weapons:
  - name: greatclub
    bonuses: [16, 11]
    damage: 2d8+10
    qualities: [bludgeoning]
    hands: 2
    hardness: 5
    hp: 20
  - name: slams
    routine: 1
    bonuses: [15, 15]
    damage: 1d4+7
    qualities: [bludgeoning]
    natural: true
  - name: rock
    bonuses: [8]
    damage: 2d6+7
    missile: true
  hit_dice: 12d8+48
- name: Hippogriff
  cr: '2'
  size: large
  type: magical beast
  max_hp: 25
  hd: 3
  ac: 15
  touch: 11
  flat: 13
  init_mod: 2
  fort: 6
  ref: 5
  will: 2
  scores: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
  speed: 50
  skills: {listen: 4, spot: 8}
  bab: 3
  grapple: 11
  weapons:
  - name: claws
    bonuses: [6, 6]
    damage: 1d4+4
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [1]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 3d10+9
- name: Hobgoblin
  cr: 1/2
  size: medium
  type: humanoid
  max_hp: 6
  hd: 1
  ac: 15
  touch: 11
  flat: 14
  shield: 1
  armor: 3
  init_mod: 1
  fort: 4
  ref: 1
  will: -1
  scores: {str: 13, dex: 13, con: 14, int: 10, wis: 9, cha: 8}
  speed: 30
  subtype: [goblinoid]
  skills: {hide: 3, listen: 2, move-silently: 3, spot: 2}
  bab: 1
  grapple: 2
  weapons:
  - name: longsword
    bonuses: [2]
    damage: 1d8+1
    threat: 19
    qualities: [slashing]
    hardness: 10
    hp: 5
  - name: javelin
    bonuses: [2]
    damage: 1d6+1
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 5
  hit_dice: 1d8+2
- name: Horned Devil
  cr: '16'
  size: large
  type: outsider
  max_hp: 172
  hd: 15
  ac: 35
  touch: 16
  flat: 28
  init_mod: 7
  fort: 16
  ref: 16
  will: 15
  scores: {str: 31, dex: 25, con: 25, int: 14, wis: 18, cha: 22}
  speed: 20
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  sr: 28
  skills: {bluff: 24, climb: 28, concentration: 24, diplomacy: 10, disguise: 6, hide: 21,
    intimidate: 26, listen: 22, move-silently: 23, search: 20, sense-motive: 22, spot: 22,
    survival: 4}
  bab: 15
  grapple: 29
  weapons:
  - name: spiked chain
    bonuses: [25, 20, 15]
    damage: 2d6+15
    qualities: [piercing]
    hands: 2
    hardness: 10
    hp: 20
  - name: bite
    bonuses: [22]
    damage: 2d8+5
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: tail
    bonuses: [22]
    damage: 2d6+5
    qualities: [bludgeoning]
    natural: true
  - name: claws
    routine: 1
    bonuses: [24, 24]
    damage: 2d6+10
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: good and silver}
  resist: {acid: 10, cold: 10}
  regeneration: 5
  lethal: [good-and-silver, good-and-spell]
  hit_dice: 15d8+105
- name: Hydra
  cr: '4'
  size: huge
  type: magical beast
  max_hp: 55
  hd: 5
  ac: 15
  touch: 9
  flat: 14
  init_mod: 1
  fort: 9
  ref: 5
  will: 3
  scores: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
  speed: 20
  skills: {listen: 6, spot: 6, swim: 11}
  bab: 5
  grapple: 16
  weapons:
  - name: bites
    bonuses: [6, 6, 6, 6, 6]
    damage: 1d10+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  fast_healing: 15
  hit_dice: 5d10+28
- name: Hyena
  cr: '1'
  size: medium
  type: animal
  max_hp: 13
  hd: 2
  ac: 14
  touch: 12
  flat: 12
  init_mod: 2
  fort: 5
  ref: 5
  will: 1
  scores: {str: 14, dex: 15, con: 15, int: 2, wis: 13, cha: 6}
  speed: 50
  skills: {hide: 3, listen: 6, spot: 4}
  bab: 1
  grapple: 3
  weapons:
  - name: bite
    bonuses: [3]
    damage: 1d6+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 2d8+4
- name: Ice Devil
  cr: '13'
  size: large
  type: outsider
  max_hp: 147
  hd: 14
  ac: 32
  touch: 14
  flat: 27
  init_mod: 5
  fort: 15
  ref: 14
  will: 15
  scores: {str: 23, dex: 21, con: 23, int: 22, wis: 22, cha: 20}
  speed: 40
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  sr: 25
  skills: {bluff: 22, climb: 23, concentration: 23, diplomacy: 9, disguise: 5, intimidate: 24,
    jump: 27, knowledge: 23, listen: 25, move-silently: 22, search: 23, sense-motive: 23,
    spellcraft: 23, spot: 25, survival: 6}
  bab: 14
  grapple: 24
  weapons:
  - name: spear
    bonuses: [20, 15, 10]
    damage: 2d6+9
    multiplier: 3
    qualities: [piercing]
    hands: 2
    hardness: 5
    hp: 20
  - name: bite
    bonuses: [14]
    damage: 2d6+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: tail
    bonuses: [14]
    damage: 3d6+3
    qualities: [bludgeoning]
    natural: true
  - name: claws
    routine: 1
    bonuses: [19, 19]
    damage: 1d10+6
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: good}
  resist: {acid: 10, cold: 10}
  regeneration: 5
  lethal: [good]
  hit_dice: 14d8+84
- name: Imp
  cr: '2'
  size: tiny
  type: outsider
  max_hp: 13
  hd: 3
  ac: 20
  touch: 15
  flat: 17
  init_mod: 3
  fort: 3
  ref: 6
  will: 4
  scores: {str: 10, dex: 17, con: 10, int: 10, wis: 12, cha: 14}
  speed: 20
  subtype: [evil, extraplanar, lawful]
  immune: [poison]
  skills: {diplomacy: 8, hide: 17, knowledge: 6, listen: 7, move-silently: 9, search: 6,
    spellcraft: 6, spot: 7, survival: 1}
  bab: 3
  grapple: -5
  weapons:
  - name: sting
    bonuses: [8]
    damage: 1d4
    qualities: [piercing]
    natural: true
    finesse: true
  dr:
  - {amount: 5, bypass: good or silver}
  resist: {fire: 5}
  fast_healing: 2
  hit_dice: 3d8
- name: Invisible Stalker
  cr: '7'
  size: large
  type: elemental
  max_hp: 52
  hd: 8
  ac: 17
  touch: 13
  flat: 13
  init_mod: 8
  fort: 4
  ref: 10
  will: 4
  scores: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 11}
  speed: 30
  subtype: [air, extraplanar]
  skills: {listen: 13, move-silently: 15, search: 13, spot: 13, survival: 2}
  bab: 6
  grapple: 14
  weapons:
  - name: slams
    bonuses: [10, 10]
    damage: 2d6+4
    qualities: [bludgeoning]
    natural: true
  hit_dice: 8d8+16
- name: Iron Golem
  cr: '13'
  size: large
  type: construct
  max_hp: 129
  hd: 18
  ac: 30
  touch: 8
  flat: 30
  init_mod: -1
  fort: 6
  ref: 5
  will: 6
  scores: {str: 33, dex: 9, wis: 11, cha: 1}
  lacks: [con, int]
  speed: 20
  bab: 12
  grapple: 28
  weapons:
  - name: slams
    bonuses: [23, 23]
    damage: 2d10+11
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 15, bypass: adamantine}
  hit_dice: 18d10+30
- name: Kobold
  cr: 1/4
  size: small
  type: humanoid
  max_hp: 4
  hd: 1
  ac: 15
  touch: 12
  flat: 14
  armor: 2
  init_mod: 1
  fort: 2
  ref: 1
  will: -1
  scores: {str: 9, dex: 13, con: 10, int: 10, wis: 9, cha: 8}
  speed: 30
  subtype: [reptilian]
  skills: {craft: 2, hide: 6, listen: 2, move-silently: 2, profession: 2, search: 2, spot: 2}
  bab: 1
  grapple: -4
  weapons:
  - name: spear
    bonuses: [1]
    damage: 1d6-1
    multiplier: 3
    qualities: [piercing]
    hands: 2
    hardness: 5
    hp: 5
  - name: sling
    bonuses: [3]
    damage: 1d3
    qualities: [bludgeoning]
    missile: true
    hardness: 5
    hp: 2
  hit_dice: 1d8
- name: Kraken
  cr: '12'
  size: gargantuan
  type: magical beast
  max_hp: 290
  hd: 20
  ac: 20
  touch: 6
  flat: 20
  init_mod: 4
  fort: 21
  ref: 12
  will: 13
  scores: {str: 34, dex: 10, con: 29, int: 21, wis: 20, cha: 20}
  speed: 20
  subtype: [aquatic]
  skills: {concentration: 21, diplomacy: 7, hide: 0, intimidate: 16, knowledge: 17, listen: 30,
    search: 28, sense-motive: 17, spot: 30, survival: 5, swim: 20, use-magic-device: 16}
  bab: 20
  grapple: 44
  weapons:
  - name: tentacles
    bonuses: [28, 28]
    damage: 2d8+12
    threat: 19
    qualities: [bludgeoning]
    natural: true
  - name: arms
    bonuses: [23, 23, 23, 23, 23, 23]
    damage: 1d6+6
    natural: true
  - name: bite
    bonuses: [23]
    damage: 4d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 20d10+180
- name: Lamia
  cr: '6'
  size: large
  type: magical beast
  max_hp: 58
  hd: 9
  ac: 18
  touch: 11
  flat: 16
  init_mod: 2
  fort: 7
  ref: 8
  will: 7
  scores: {str: 18, dex: 15, con: 12, int: 13, wis: 15, cha: 12}
  speed: 60
  body: humanoid
  skills: {bluff: 14, concentration: 10, diplomacy: 3, disguise: 1, hide: 11, intimidate: 3,
    spot: 11}
  bab: 9
  grapple: 17
  weapons:
  - name: touch
    bonuses: [12]
    natural: true
  - name: dagger
    routine: 1
    bonuses: [12, 7]
    damage: 1d6+4
    threat: 19
    qualities: [piercing, slashing]
    hardness: 10
    hp: 4
  - name: claws
    routine: 1
    bonuses: [7, 7]
    damage: 1d4+2
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 9d10+9
- name: Large Air Elemental
  cr: '5'
  size: large
  type: elemental
  max_hp: 60
  hd: 8
  ac: 20
  touch: 16
  flat: 13
  init_mod: 11
  fort: 5
  ref: 13
  will: 2
  scores: {str: 14, dex: 25, con: 16, int: 6, wis: 11, cha: 11}
  speed: 100
  subtype: [air, extraplanar]
  skills: {listen: 5, spot: 6}
  bab: 6
  grapple: 12
  weapons:
  - name: slams
    bonuses: [12, 12]
    damage: 2d6+2
    qualities: [bludgeoning]
    natural: true
    finesse: true
  dr:
  - {amount: 5}
  hit_dice: 8d8+24
- name: Large Earth Elemental
  cr: '5'
  size: large
  type: elemental
  max_hp: 68
  hd: 8
  ac: 18
  touch: 8
  flat: 18
  init_mod: -1
  fort: 10
  ref: 1
  will: 2
  scores: {str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11}
  speed: 20
  subtype: [earth, extraplanar]
  skills: {listen: 6, spot: 5}
  bab: 6
  grapple: 17
  weapons:
  - name: slams
    bonuses: [12, 12]
    damage: 2d8+7
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5}
  hit_dice: 8d8+32
- name: Large Fire Elemental
  cr: '5'
  size: large
  type: elemental
  max_hp: 60
  hd: 8
  ac: 18
  touch: 14
  flat: 13
  init_mod: 9
  fort: 5
  ref: 11
  will: 2
  scores: {str: 14, dex: 21, con: 16, int: 6, wis: 11, cha: 11}
  speed: 50
  subtype: [fire, extraplanar]
  skills: {listen: 5, spot: 6}
  bab: 6
  grapple: 12
  weapons:
  - name: slams
    bonuses: [10, 10]
    damage: 2d6+2
    extra: 2d6
    extra_type: fire
    qualities: [bludgeoning]
    natural: true
    finesse: true
  dr:
  - {amount: 5}
  hit_dice: 8d8+24
- name: Large Monstrous Scorpion
  cr: '3'
  size: large
  type: vermin
  max_hp: 32
  hd: 5
  ac: 16
  touch: 9
  flat: 16
  init_mod: 0
  fort: 6
  ref: 1
  will: 1
  scores: {str: 19, dex: 10, con: 14, wis: 10, cha: 2}
  lacks: [int]
  speed: 50
  skills: {climb: 8, hide: 0, spot: 4}
  bab: 3
  grapple: 11
  weapons:
  - name: claws
    bonuses: [6, 6]
    damage: 1d6+4
    qualities: [piercing, slashing]
    natural: true
  - name: sting
    bonuses: [1]
    damage: 1d6+2
    qualities: [piercing]
    natural: true
  hit_dice: 5d8+10
- name: Large Monstrous Spider
  cr: '2'
  size: large
  type: vermin
  max_hp: 22
  hd: 4
  ac: 14
  touch: 12
  flat: 11
  init_mod: 3
  fort: 5
  ref: 4
  will: 1
  scores: {str: 15, dex: 17, con: 12, wis: 10, cha: 2}
  lacks: [int]
  speed: 30
  skills: {climb: 11, hide: 3, jump: 2, spot: 4}
  bab: 3
  grapple: 9
  weapons:
  - name: bite
    bonuses: [4]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 4d8+4
- name: Large Water Elemental
  cr: '5'
  size: large
  type: elemental
  max_hp: 68
  hd: 8
  ac: 20
  touch: 11
  flat: 18
  init_mod: 2
  fort: 10
  ref: 4
  will: 2
  scores: {str: 20, dex: 14, con: 19, int: 6, wis: 11, cha: 11}
  speed: 20
  subtype: [water, extraplanar]
  skills: {listen: 5, spot: 6}
  bab: 6
  grapple: 15
  weapons:
  - name: slams
    bonuses: [10, 10]
    damage: 2d8+5
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5}
  hit_dice: 8d8+32
- name: Lemure
  cr: '1'
  size: medium
  type: outsider
  max_hp: 9
  hd: 2
  ac: 14
  touch: 10
  flat: 14
  init_mod: 0
  fort: 3
  ref: 3
  will: 3
  scores: {str: 10, dex: 10, con: 10, wis: 11, cha: 5}
  lacks: [int]
  speed: 20
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  bab: 2
  grapple: 2
  weapons:
  - name: claws
    bonuses: [2, 2]
    damage: 1d4
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: good or silver}
  resist: {acid: 10, cold: 10}
  hit_dice: 2d8
- name: Light Horse
  cr: '1'
  size: large
  type: animal
  max_hp: 19
  hd: 3
  ac: 13
  touch: 10
  flat: 12
  init_mod: 1
  fort: 5
  ref: 4
  will: 2
  scores: {str: 14, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
  speed: 60
  skills: {listen: 4, spot: 4}
  bab: 2
  grapple: 8
  weapons:
  - name: hooves
    bonuses: [-2, -2]
    damage: 1d4+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 3d8+6
- name: Lion
  cr: '3'
  size: large
  type: animal
  max_hp: 32
  hd: 5
  ac: 15
  touch: 12
  flat: 12
  init_mod: 3
  fort: 6
  ref: 7
  will: 2
  scores: {str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
  speed: 40
  skills: {balance: 7, hide: 3, listen: 5, move-silently: 11, spot: 5}
  bab: 3
  grapple: 12
  weapons:
  - name: claws
    bonuses: [7, 7]
    damage: 1d4+5
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [2]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 5d8+10
- name: Lizardfolk
  cr: '1'
  size: medium
  type: humanoid
  max_hp: 11
  hd: 2
  ac: 15
  touch: 10
  flat: 15
  init_mod: 0
  fort: 1
  ref: 3
  will: 0
  scores: {str: 13, dex: 10, con: 13, int: 9, wis: 10, cha: 10}
  speed: 30
  subtype: [reptilian]
  skills: {balance: 4, jump: 5, swim: 2}
  bab: 1
  grapple: 2
  weapons:
  - name: claws
    bonuses: [2, 2]
    damage: 1d4+1
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [0]
    damage: 1d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: club
    routine: 1
    bonuses: [2]
    damage: 1d6+1
    qualities: [bludgeoning]
    hardness: 5
    hp: 5
  - name: javelin
    bonuses: [1]
    damage: 1d6+1
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 5
  hit_dice: 2d8+2
- name: Manticore
  cr: '5'
  size: large
  type: magical beast
  max_hp: 57
  hd: 6
  ac: 17
  touch: 11
  flat: 15
  init_mod: 2
  fort: 9
  ref: 7
  will: 3
  scores: {str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9}
  speed: 30
  skills: {listen: 5, spot: 9, survival: 1}
  bab: 6
  grapple: 15
  weapons:
  - name: claws
    bonuses: [10, 10]
    damage: 2d4+5
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [8]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: spikes
    bonuses: [8, 8, 8, 8, 8, 8]
    damage: 1d8+2
    threat: 19
    missile: true
    natural: true
  hit_dice: 6d10+24
- name: Marilith
  cr: '17'
  size: large
  type: outsider
  max_hp: 216
  hd: 16
  ac: 29
  touch: 13
  flat: 25
  init_mod: 4
  fort: 19
  ref: 14
  will: 14
  scores: {str: 29, dex: 19, con: 29, int: 18, wis: 18, cha: 24}
  speed: 40
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  sr: 25
  skills: {bluff: 26, concentration: 28, diplomacy: 30, disguise: 7, hide: 19, intimidate: 28,
    listen: 31, move-silently: 23, search: 23, sense-motive: 23, spellcraft: 23, spot: 31,
    survival: 4, use-magic-device: 26}
  bab: 16
  grapple: 29
  weapons:
  - name: primary longsword
    bonuses: [25, 20, 15, 10]
    damage: 2d6+9
    threat: 19
    qualities: [slashing]
    hardness: 10
    hp: 10
  - name: longswords
    bonuses: [25, 25, 25, 25, 25]
    damage: 2d6+4
    threat: 19
    qualities: [slashing]
    off_hand: true
    hardness: 10
    hp: 10
  - name: tail slap
    bonuses: [22]
    damage: 4d6+4
    qualities: [bludgeoning]
    natural: true
  - name: slams
    routine: 1
    bonuses: [24, 24, 24, 24, 24, 24]
    damage: 1d8+9
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: good and cold-iron}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 16d8+144
- name: Medium Air Elemental
  cr: '3'
  size: medium
  type: elemental
  max_hp: 26
  hd: 4
  ac: 18
  touch: 15
  flat: 13
  init_mod: 9
  fort: 3
  ref: 9
  will: 1
  scores: {str: 12, dex: 21, con: 14, int: 4, wis: 11, cha: 11}
  speed: 100
  subtype: [air, extraplanar]
  skills: {listen: 3, spot: 4}
  bab: 3
  grapple: 4
  weapons:
  - name: slam
    bonuses: [8]
    damage: 1d6+1
    qualities: [bludgeoning]
    natural: true
    finesse: true
  hit_dice: 4d8+8
- name: Medium Earth Elemental
  cr: '3'
  size: medium
  type: elemental
  max_hp: 30
  hd: 4
  ac: 18
  touch: 9
  flat: 18
  init_mod: -1
  fort: 7
  ref: 0
  will: 1
  scores: {str: 21, dex: 8, con: 17, int: 4, wis: 11, cha: 11}
  speed: 20
  subtype: [earth, extraplanar]
  skills: {listen: 4, spot: 3}
  bab: 3
  grapple: 8
  weapons:
  - name: slam
    bonuses: [8]
    damage: 1d8+7
    qualities: [bludgeoning]
    natural: true
  hit_dice: 4d8+12
- name: Medium Fire Elemental
  cr: '3'
  size: medium
  type: elemental
  max_hp: 26
  hd: 4
  ac: 16
  touch: 13
  flat: 13
  init_mod: 7
  fort: 3
  ref: 7
  will: 1
  scores: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}
  speed: 50
  subtype: [fire, extraplanar]
  skills: {listen: 3, spot: 4}
  bab: 3
  grapple: 4
  weapons:
  - name: slam
    bonuses: [6]
    damage: 1d6+1
    extra: 1d6
    extra_type: fire
    qualities: [bludgeoning]
    natural: true
    finesse: true
  hit_dice: 4d8+8
- name: Medium Monstrous Centipede
  cr: 1/2
  size: medium
  type: vermin
  max_hp: 4
  hd: 1
  ac: 14
  touch: 12
  flat: 12
  init_mod: 2
  fort: 2
  ref: 2
  will: 0
  scores: {str: 9, dex: 15, con: 10, wis: 10, cha: 2}
  lacks: [int]
  speed: 40
  skills: {climb: 10, hide: 10, spot: 4}
  bab: 0
  grapple: -1
  weapons:
  - name: bite
    bonuses: [2]
    damage: 1d6-1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 1d8
- name: Medium Monstrous Spider
  cr: '1'
  size: medium
  type: vermin
  max_hp: 11
  hd: 2
  ac: 14
  touch: 13
  flat: 11
  init_mod: 3
  fort: 4
  ref: 3
  will: 0
  scores: {str: 11, dex: 17, con: 12, wis: 10, cha: 2}
  lacks: [int]
  speed: 30
  skills: {climb: 11, hide: 7, jump: 0, spot: 4}
  bab: 1
  grapple: 1
  weapons:
  - name: bite
    bonuses: [4]
    damage: 1d6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 2d8+2
- name: Medium Water Elemental
  cr: '3'
  size: medium
  type: elemental
  max_hp: 30
  hd: 4
  ac: 19
  touch: 11
  flat: 18
  init_mod: 1
  fort: 7
  ref: 2
  will: 1
  scores: {str: 16, dex: 12, con: 17, int: 4, wis: 11, cha: 11}
  speed: 20
  subtype: [water, extraplanar]
  skills: {listen: 3, spot: 4}
  bab: 3
  grapple: 6
  weapons:
  - name: slam
    bonuses: [6]
    damage: 1d8+4
    qualities: [bludgeoning]
    natural: true
  hit_dice: 4d8+12
- name: Medusa
  cr: '7'
  size: medium
  type: monstrous humanoid
  max_hp: 33
  hd: 6
  ac: 15
  touch: 12
  flat: 13
  init_mod: 2
  fort: 3
  ref: 7
  will: 6
  scores: {str: 10, dex: 15, con: 12, int: 12, wis: 13, cha: 15}
  speed: 30
  skills: {bluff: 9, diplomacy: 4, disguise: 9, intimidate: 4, move-silently: 8, spot: 8}
  bab: 6
  grapple: 6
  weapons:
  - name: shortbow
    bonuses: [8, 3]
    damage: 1d6
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  - name: dagger
    routine: 1
    bonuses: [8, 3]
    damage: 1d4
    threat: 19
    qualities: [piercing, slashing]
    hardness: 10
    hp: 2
    finesse: true
  - name: snakes
    routine: 1
    bonuses: [3]
    damage: 1d4
    natural: true
    finesse: true
  hit_dice: 6d8+6
- name: Mimic
  cr: '4'
  size: large
  type: aberration
  max_hp: 52
  hd: 7
  ac: 15
  touch: 10
  flat: 15
  init_mod: 1
  fort: 5
  ref: 5
  will: 6
  scores: {str: 19, dex: 12, con: 17, int: 10, wis: 13, cha: 10}
  speed: 10
  subtype: [shapechanger]
  body: amorphous
  immune: [acid]
  skills: {climb: 9, disguise: 13, listen: 8, spot: 8}
  bab: 5
  grapple: 13
  weapons:
  - name: slams
    bonuses: [9, 9]
    damage: 1d8+4
    qualities: [bludgeoning]
    natural: true
  hit_dice: 7d8+21
- name: Minotaur
  cr: '4'
  size: large
  type: monstrous humanoid
  max_hp: 39
  hd: 6
  ac: 14
  touch: 9
  flat: 14
  init_mod: 0
  fort: 6
  ref: 5
  will: 5
  scores: {str: 19, dex: 10, con: 15, int: 7, wis: 10, cha: 8}
  speed: 30
  skills: {intimidate: 2, listen: 7, search: 2, spot: 7}
  bab: 6
  grapple: 14
  weapons:
  - name: greataxe
    bonuses: [9, 4]
    damage: 3d6+6
    multiplier: 3
    qualities: [slashing]
    hands: 2
    hardness: 5
    hp: 20
  - name: gore
    bonuses: [4]
    damage: 1d8+2
    qualities: [piercing]
    natural: true
  uncanny_dodge: true
  hit_dice: 6d8+12
- name: Mohrg
  cr: '8'
  size: medium
  type: undead
  max_hp: 91
  hd: 14
  ac: 23
  touch: 14
  flat: 14
  init_mod: 9
  fort: 4
  ref: 10
  will: 9
  scores: {str: 21, dex: 19, int: 11, wis: 10, cha: 10}
  lacks: [con]
  speed: 30
  skills: {climb: 13, hide: 21, listen: 11, move-silently: 21, spot: 15, swim: 9}
  bab: 7
  grapple: 12
  weapons:
  - name: slam
    bonuses: [12]
    damage: 1d6+7
    qualities: [bludgeoning]
    natural: true
  - name: tongue
    touch: true
    bonuses: [12]
    natural: true
  hit_dice: 14d12
- name: Mummy
  cr: '5'
  size: medium
  type: undead
  max_hp: 55
  hd: 8
  ac: 20
  touch: 10
  flat: 20
  init_mod: 0
  fort: 4
  ref: 2
  will: 8
  scores: {str: 24, dex: 10, int: 6, wis: 14, cha: 15}
  lacks: [con]
  speed: 20
  vulnerable: [fire]
  skills: {hide: 7, listen: 8, move-silently: 7, spot: 8}
  bab: 4
  grapple: 11
  weapons:
  - name: slam
    bonuses: [11]
    damage: 1d6+10
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5}
  hit_dice: 8d12+3
- name: Nalfeshnee
  cr: '14'
  size: huge
  type: outsider
  max_hp: 175
  hd: 14
  ac: 27
  touch: 9
  flat: 26
  init_mod: 1
  fort: 17
  ref: 10
  will: 15
  scores: {str: 25, dex: 13, con: 27, int: 22, wis: 22, cha: 20}
  speed: 30
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  sr: 22
  skills: {bluff: 22, concentration: 25, diplomacy: 26, disguise: 5, hide: 10, intimidate: 22,
    knowledge: 23, listen: 31, move-silently: 18, search: 23, sense-motive: 23, spellcraft: 25,
    spot: 31, survival: 6, use-magic-device: 22}
  bab: 14
  grapple: 29
  weapons:
  - name: bite
    bonuses: [20]
    damage: 2d8+7
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [17, 17]
    damage: 1d8+3
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: good}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 14d8+112
- name: Night Hag
  cr: '9'
  size: medium
  type: outsider
  max_hp: 68
  hd: 8
  ac: 22
  touch: 11
  flat: 21
  init_mod: 1
  fort: 12
  ref: 9
  will: 10
  scores: {str: 19, dex: 12, con: 18, int: 11, wis: 15, cha: 12}
  speed: 20
  subtype: [evil, extraplanar]
  immune: [fire, cold, fear]
  sr: 25
  skills: {bluff: 12, concentration: 15, diplomacy: 5, disguise: 1, intimidate: 14, listen: 15,
    ride: 12, sense-motive: 13, spellcraft: 11, spot: 15}
  bab: 8
  grapple: 12
  weapons:
  - name: bite
    bonuses: [12]
    damage: 2d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: cold-iron and magic}
  hit_dice: 8d8+32
- name: Nightcrawler
  cr: '18'
  size: gargantuan
  type: undead
  max_hp: 212
  hd: 25
  ac: 35
  touch: 6
  flat: 35
  init_mod: 4
  fort: 12
  ref: 10
  will: 23
  scores: {str: 48, dex: 10, int: 20, wis: 20, cha: 18}
  lacks: [con]
  speed: 30
  subtype: [extraplanar]
  body: serpent
  immune: [cold]
  sr: 31
  skills: {concentration: 32, diplomacy: 6, hide: 16, knowledge: 33, listen: 33, move-silently: 28,
    search: 33, sense-motive: 23, spellcraft: 35, spot: 33, survival: 5}
  bab: 12
  grapple: 45
  weapons:
  - name: bite
    bonuses: [29]
    damage: 4d6+21
    threat: 19
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: sting
    bonuses: [24]
    damage: 2d8+11
    threat: 19
    qualities: [piercing]
    natural: true
  dr:
  - {amount: 15, bypass: silver and magic}
  hit_dice: 25d12+50
- name: Nightmare
  cr: '5'
  size: large
  type: outsider
  max_hp: 45
  hd: 6
  ac: 24
  touch: 11
  flat: 22
  init_mod: 6
  fort: 8
  ref: 7
  will: 6
  scores: {str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12}
  speed: 40
  subtype: [evil, extraplanar]
  body: quadruped
  skills: {concentration: 12, diplomacy: 3, intimidate: 10, knowledge: 10, listen: 12,
    move-silently: 11, search: 10, sense-motive: 10, spot: 12, survival: 10}
  bab: 6
  grapple: 14
  weapons:
  - name: hooves
    bonuses: [9, 9]
    damage: 1d8+4
    extra: 1d4
    extra_type: fire
    qualities: [bludgeoning]
    natural: true
  - name: bite
    bonuses: [4]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d8+18
- name: Nightwalker
  cr: '16'
  size: huge
  type: undead
  max_hp: 178
  hd: 21
  ac: 32
  touch: 10
  flat: 30
  init_mod: 6
  fort: 11
  ref: 11
  will: 19
  scores: {str: 38, dex: 14, int: 20, wis: 20, cha: 18}
  lacks: [con]
  speed: 40
  subtype: [extraplanar]
  immune: [cold]
  sr: 29
  skills: {concentration: 28, diplomacy: 6, hide: 18, knowledge: 29, listen: 29, move-silently: 26,
    search: 29, sense-motive: 29, spellcraft: 31, spot: 29, survival: 5}
  bab: 10
  grapple: 34
  weapons:
  - name: slams
    bonuses: [24, 24]
    damage: 2d6+16
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 15, bypass: silver and magic}
  hit_dice: 21d12+42
- name: Ochre Jelly
  cr: '5'
  size: large
  type: ooze
  max_hp: 69
  hd: 6
  ac: 4
  touch: 4
  flat: 4
  init_mod: -5
  fort: 8
  ref: -3
  will: -3
  scores: {str: 15, dex: 1, con: 22, wis: 1, cha: 1}
  lacks: [int]
  speed: 10
  skills: {climb: 10}
  bab: 4
  grapple: 10
  weapons:
  - name: slam
    bonuses: [5]
    damage: 2d4+3
    extra: 1d4
    extra_type: acid
    qualities: [bludgeoning]
    natural: true
  hit_dice: 6d10+36
- name: Ogre
  cr: '3'
  size: large
  type: giant
  max_hp: 29
  hd: 4
  ac: 16
  touch: 8
  flat: 16
  armor: 3
  init_mod: -1
  fort: 6
  ref: 0
  will: 1
  scores: {str: 21, dex: 8, con: 15, int: 6, wis: 10, cha: 7}
  speed: 30
  skills: {climb: 5, listen: 2, spot: 2}
  bab: 3
  grapple: 12
  weapons:
  - name: greatclub
    bonuses: [8]
    damage: 2d8+7
    qualities: [bludgeoning]
    hands: 2
    hardness: 5
    hp: 20
  - name: javelin
    bonuses: [1]
    damage: 1d8+5
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 10
  hit_dice: 4d8+11
- name: Ogre Mage
  cr: '8'
  size: large
  type: giant
  max_hp: 37
  hd: 5
  ac: 18
  touch: 9
  flat: 18
  armor: 4
  init_mod: 4
  fort: 7
  ref: 1
  will: 3
  scores: {str: 21, dex: 10, con: 17, int: 14, wis: 14, cha: 17}
  speed: 40
  sr: 19
  skills: {concentration: 11, listen: 10, spellcraft: 10, spot: 10}
  bab: 3
  grapple: 12
  weapons:
  - name: greatsword
    bonuses: [7]
    damage: 3d6+7
    threat: 19
    qualities: [slashing]
    hands: 2
    hardness: 10
    hp: 20
  - name: longbow
    bonuses: [2]
    damage: 2d6
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 10
  regeneration: 5
  lethal: [fire, acid]
  hit_dice: 5d8+15
- name: Ogre Zombie
  cr: '3'
  size: large
  type: undead
  max_hp: 55
  hd: 8
  ac: 15
  touch: 7
  flat: 15
  init_mod: -2
  fort: 2
  ref: 0
  will: 6
  scores: {str: 23, dex: 6, wis: 10, cha: 1}
  lacks: [con, int]
  speed: 40
  bab: 4
  grapple: 14
  weapons:
  - name: greatclub
    bonuses: [9]
    damage: 2d8+9
    qualities: [bludgeoning]
    hands: 2
    hardness: 5
    hp: 20
  - name: slam
    routine: 1
    bonuses: [9]
    damage: 1d8+9
    qualities: [bludgeoning]
    natural: true
  - name: javelin
    bonuses: [1]
    damage: 1d8+6
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 10
  dr:
  - {amount: 5, bypass: slashing}
  hit_dice: 8d12+3
- name: Old Black Dragon
  cr: '16'
  size: huge
  type: dragon
  max_hp: 287
  hd: 25
  ac: 32
  touch: 8
  flat: 32
  init_mod: 0
  fort: 19
  ref: 14
  will: 16
  scores: {str: 29, dex: 10, con: 21, int: 14, wis: 15, cha: 14}
  speed: 60
  subtype: [water]
  immune: [acid]
  sr: 22
  skills: {listen: 30, search: 30, spot: 30}
  bab: 25
  grapple: 42
  weapons:
  - name: bite
    bonuses: [32]
    damage: 2d8+9
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [27, 27]
    damage: 2d6+4
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [27, 27]
    damage: 1d8+4
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [27]
    damage: 2d6+13
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 25d12+125
- name: Old Blue Dragon
  cr: '18'
  size: huge
  type: dragon
  max_hp: 337
  hd: 27
  ac: 34
  touch: 8
  flat: 34
  init_mod: 0
  fort: 21
  ref: 15
  will: 19
  scores: {str: 31, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
  speed: 40
  subtype: [earth]
  immune: [electricity]
  sr: 24
  skills: {listen: 34, search: 34, spot: 34}
  bab: 27
  grapple: 45
  weapons:
  - name: bite
    bonuses: [35]
    damage: 2d8+10
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [30, 30]
    damage: 2d6+5
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [30, 30]
    damage: 1d8+5
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [30]
    damage: 2d6+15
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 27d12+162
- name: Old Green Dragon
  cr: '18'
  size: huge
  type: dragon
  max_hp: 325
  hd: 26
  ac: 33
  touch: 8
  flat: 33
  init_mod: 0
  fort: 21
  ref: 15
  will: 19
  scores: {str: 31, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
  speed: 40
  subtype: [air]
  immune: [acid]
  sr: 24
  skills: {listen: 33, search: 33, spot: 33}
  bab: 26
  grapple: 44
  weapons:
  - name: bite
    bonuses: [34]
    damage: 2d8+10
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [29, 29]
    damage: 2d6+5
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [29, 29]
    damage: 1d8+5
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [29]
    damage: 2d6+15
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 26d12+156
- name: Old Red Dragon
  cr: '20'
  size: gargantuan
  type: dragon
  max_hp: 378
  hd: 28
  ac: 33
  touch: 6
  flat: 33
  init_mod: 0
  fort: 23
  ref: 16
  will: 21
  scores: {str: 35, dex: 10, con: 25, int: 20, wis: 21, cha: 20}
  speed: 40
  subtype: [fire]
  sr: 24
  skills: {listen: 36, search: 36, spot: 36}
  bab: 28
  grapple: 52
  weapons:
  - name: bite
    bonuses: [36]
    damage: 4d6+12
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [31, 31]
    damage: 2d8+6
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [31, 31]
    damage: 2d6+6
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [31]
    damage: 2d8+18
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 28d12+196
- name: Old White Dragon
  cr: '15'
  size: huge
  type: dragon
  max_hp: 276
  hd: 24
  ac: 31
  touch: 8
  flat: 31
  init_mod: 0
  fort: 19
  ref: 14
  will: 15
  scores: {str: 29, dex: 10, con: 21, int: 12, wis: 13, cha: 12}
  speed: 60
  subtype: [cold]
  sr: 21
  skills: {listen: 28, search: 28, spot: 28}
  bab: 24
  grapple: 41
  weapons:
  - name: bite
    bonuses: [31]
    damage: 2d8+9
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [26, 26]
    damage: 2d6+4
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [26, 26]
    damage: 1d8+4
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [26]
    damage: 2d6+13
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 24d12+120
- name: Orc
  cr: 1/2
  size: medium
  type: humanoid
  max_hp: 5
  hd: 1
  ac: 13
  touch: 10
  flat: 13
  armor: 3
  init_mod: 0
  fort: 3
  ref: 0
  will: -2
  scores: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
  speed: 30
  subtype: [orc]
  skills: {listen: 1, spot: 1}
  bab: 1
  grapple: 4
  weapons:
  - name: falchion
    bonuses: [4]
    damage: 2d4+4
    threat: 18
    qualities: [slashing]
    hands: 2
    hardness: 10
    hp: 10
  - name: javelin
    bonuses: [1]
    damage: 1d6+3
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 5
  hit_dice: 1d8+1
- name: Otyugh
  cr: '4'
  size: large
  type: aberration
  max_hp: 36
  hd: 6
  ac: 17
  touch: 9
  flat: 17
  init_mod: 0
  fort: 3
  ref: 2
  will: 6
  scores: {str: 11, dex: 10, con: 13, int: 5, wis: 12, cha: 6}
  speed: 20
  skills: {hide: -1, listen: 6, spot: 6}
  bab: 4
  grapple: 8
  weapons:
  - name: tentacles
    bonuses: [4, 4]
    damage: 1d6
    qualities: [bludgeoning]
    natural: true
  - name: bite
    bonuses: [-2]
    damage: 1d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d8+9
- name: Owlbear
  cr: '4'
  size: large
  type: magical beast
  max_hp: 52
  hd: 5
  ac: 15
  touch: 10
  flat: 14
  init_mod: 1
  fort: 9
  ref: 5
  will: 2
  scores: {str: 21, dex: 12, con: 21, int: 2, wis: 12, cha: 10}
  speed: 30
  skills: {listen: 8, spot: 8}
  bab: 5
  grapple: 14
  weapons:
  - name: claws
    bonuses: [9, 9]
    damage: 1d6+5
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [4]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 5d10+25
- name: Phase Spider
  cr: '5'
  size: large
  type: magical beast
  max_hp: 42
  hd: 5
  ac: 15
  touch: 12
  flat: 12
  init_mod: 7
  fort: 7
  ref: 7
  will: 2
  scores: {str: 17, dex: 17, con: 16, int: 7, wis: 13, cha: 10}
  speed: 40
  skills: {climb: 11, move-silently: 11, spot: 4}
  bab: 5
  grapple: 12
  weapons:
  - name: bite
    bonuses: [7]
    damage: 1d6+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 5d10+15
- name: Pit Fiend
  cr: '20'
  size: large
  type: outsider
  max_hp: 225
  hd: 18
  ac: 40
  touch: 17
  flat: 32
  init_mod: 12
  fort: 19
  ref: 19
  will: 21
  scores: {str: 37, dex: 27, con: 27, int: 26, wis: 26, cha: 26}
  speed: 40
  subtype: [evil, extraplanar, lawful]
  immune: [fire, poison]
  sr: 32
  skills: {balance: 10, bluff: 29, climb: 34, concentration: 29, diplomacy: 10, disguise: 29,
    hide: 25, intimidate: 31, jump: 40, knowledge: 29, listen: 29, move-silently: 29, search: 29,
    spellcraft: 31, spot: 29, survival: 8, tumble: 31}
  bab: 18
  grapple: 35
  weapons:
  - name: claws
    bonuses: [30, 30]
    damage: 2d8+13
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [28, 28]
    damage: 2d6+6
    qualities: [bludgeoning]
    natural: true
  - name: bite
    bonuses: [28]
    damage: 4d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: tail slap
    bonuses: [28]
    damage: 2d8+6
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 15, bypass: good and silver}
  resist: {acid: 10, cold: 10}
  regeneration: 5
  lethal: [good-and-silver, good-and-spell]
  hit_dice: 18d8+144
- name: Purple Worm
  cr: '12'
  size: gargantuan
  type: magical beast
  max_hp: 200
  hd: 16
  ac: 19
  touch: 4
  flat: 19
  init_mod: -2
  fort: 17
  ref: 8
  will: 4
  scores: {str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8}
  speed: 20
  body: serpent
  skills: {listen: 18, swim: 20}
  bab: 16
  grapple: 40
  weapons:
  - name: bite
    bonuses: [25]
    damage: 2d8+12
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: sting
    bonuses: [20]
    damage: 2d6+6
    qualities: [piercing]
    natural: true
  hit_dice: 16d10+112
- name: Quasit
  cr: '2'
  size: tiny
  type: outsider
  max_hp: 13
  hd: 3
  ac: 18
  touch: 15
  flat: 15
  init_mod: 7
  fort: 3
  ref: 6
  will: 4
  scores: {str: 8, dex: 17, con: 10, int: 10, wis: 12, cha: 10}
  speed: 20
  subtype: [chaotic, extraplanar, evil]
  immune: [poison]
  skills: {bluff: 6, diplomacy: 2, disguise: 0, hide: 17, intimidate: 2, knowledge: 6, listen: 7,
    move-silently: 9, search: 6, spellcraft: 6, spot: 6}
  bab: 3
  grapple: -6
  weapons:
  - name: claws
    bonuses: [8, 8]
    damage: 1d3-1
    qualities: [piercing, slashing]
    natural: true
    finesse: true
  - name: bite
    bonuses: [3]
    damage: 1d4-1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  dr:
  - {amount: 5, bypass: cold-iron or good}
  resist: {fire: 10}
  fast_healing: 2
  hit_dice: 3d8
- name: Rakshasa
  cr: '10'
  size: medium
  type: outsider
  max_hp: 52
  hd: 7
  ac: 21
  touch: 12
  flat: 19
  init_mod: 2
  fort: 8
  ref: 7
  will: 6
  scores: {str: 12, dex: 14, con: 16, int: 13, wis: 13, cha: 17}
  speed: 40
  subtype: [native]
  sr: 27
  skills: {bluff: 17, concentration: 13, diplomacy: 7, disguise: 17, intimidate: 5, listen: 13,
    move-silently: 13, perform: 13, sense-motive: 11, spellcraft: 11, spot: 11}
  bab: 7
  grapple: 8
  weapons:
  - name: claws
    bonuses: [8, 8]
    damage: 1d4+1
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [3]
    damage: 1d6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 15, bypass: good and piercing}
  hit_dice: 7d8+21
- name: Rat Swarm
  cr: '2'
  size: tiny
  type: animal
  max_hp: 13
  hd: 4
  ac: 14
  touch: 14
  flat: 12
  init_mod: 2
  fort: 4
  ref: 6
  will: 2
  scores: {str: 2, dex: 15, con: 10, int: 2, wis: 12, cha: 2}
  speed: 15
  subtype: [swarm]
  body: amorphous
  skills: {balance: 10, climb: 10, hide: 14, listen: 6, spot: 7, swim: 10}
  bab: 3
  weapons:
  - {name: swarm, damage: 1d6, natural: true}
  hit_dice: 4d8
- name: Remorhaz
  cr: '7'
  size: huge
  type: magical beast
  max_hp: 73
  hd: 7
  ac: 20
  touch: 9
  flat: 19
  init_mod: 1
  fort: 10
  ref: 6
  will: 3
  scores: {str: 26, dex: 13, con: 21, int: 5, wis: 12, cha: 10}
  speed: 30
  skills: {listen: 8, spot: 8}
  bab: 7
  grapple: 23
  weapons:
  - name: bite
    bonuses: [13]
    damage: 2d8+12
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 7d10+35
- name: Roc
  cr: '9'
  size: gargantuan
  type: animal
  max_hp: 207
  hd: 18
  ac: 17
  touch: 8
  flat: 15
  init_mod: 2
  fort: 18
  ref: 13
  will: 9
  scores: {str: 34, dex: 15, con: 24, int: 2, wis: 13, cha: 11}
  speed: 20
  skills: {hide: -3, listen: 10, spot: 14}
  bab: 13
  grapple: 37
  weapons:
  - name: talons
    bonuses: [21, 21]
    damage: 2d6+12
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [19]
    damage: 2d8+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 18d8+126
- name: Roper
  cr: '12'
  size: large
  type: magical beast
  max_hp: 85
  hd: 10
  ac: 24
  touch: 10
  flat: 23
  init_mod: 5
  fort: 10
  ref: 8
  will: 8
  scores: {str: 19, dex: 13, con: 17, int: 12, wis: 16, cha: 12}
  speed: 10
  immune: [electricity]
  vulnerable: [fire]
  sr: 30
  skills: {climb: 12, hide: 10, listen: 13, spot: 13}
  bab: 10
  grapple: 18
  weapons:
  - name: strands
    touch: true
    bonuses: [11, 11, 11, 11, 11, 11]
    missile: true
    natural: true
  - name: bite
    bonuses: [13]
    damage: 2d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  resist: {cold: 10}
  hit_dice: 10d10+30
- name: Rust Monster
  cr: '3'
  size: medium
  type: aberration
  max_hp: 27
  hd: 5
  ac: 18
  touch: 13
  flat: 15
  init_mod: 3
  fort: 2
  ref: 4
  will: 5
  scores: {str: 10, dex: 17, con: 13, int: 2, wis: 13, cha: 8}
  speed: 40
  skills: {listen: 7, spot: 7}
  bab: 3
  grapple: 3
  weapons:
  - name: antennae touch
    bonuses: [3]
    natural: true
  - name: bite
    bonuses: [-2]
    damage: 1d3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 5d8+5
- name: Sahuagin
  cr: '2'
  size: medium
  type: monstrous humanoid
  max_hp: 11
  hd: 2
  ac: 16
  touch: 11
  flat: 15
  init_mod: 1
  fort: 3
  ref: 4
  will: 4
  scores: {str: 14, dex: 13, con: 12, int: 14, wis: 13, cha: 9}
  speed: 30
  subtype: [aquatic]
  skills: {handle-animal: 4, hide: 6, listen: 6, profession: 1, ride: 3, spot: 6, survival: 1}
  bab: 2
  grapple: 4
  weapons:
  - name: trident
    bonuses: [4]
    damage: 1d8+3
    qualities: [piercing]
    hardness: 5
    hp: 5
  - name: bite
    bonuses: [2]
    damage: 1d4+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: talons
    routine: 1
    bonuses: [4, 4]
    damage: 1d4+2
    qualities: [piercing, slashing]
    natural: true
  - name: heavy crossbow
    bonuses: [3]
    damage: 1d10
    threat: 19
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  hit_dice: 2d8+2
- name: Salamander
  cr: '6'
  size: medium
  type: outsider
  max_hp: 58
  hd: 9
  ac: 18
  touch: 11
  flat: 17
  init_mod: 1
  fort: 8
  ref: 7
  will: 8
  scores: {str: 14, dex: 13, con: 14, int: 14, wis: 15, cha: 13}
  speed: 20
  subtype: [extraplanar, fire]
  skills: {bluff: 11, craft: 19, diplomacy: 3, disguise: 1, hide: 11, intimidate: 3, listen: 8,
    move-silently: 11, search: 12, spot: 8}
  bab: 9
  grapple: 11
  weapons:
  - name: spear
    bonuses: [11, 6]
    damage: 1d8+3
    multiplier: 3
    extra: 1d6
    extra_type: fire
    qualities: [piercing]
    hands: 2
    hardness: 5
    hp: 10
  - name: tail slap
    bonuses: [9]
    damage: 2d6+1
    extra: 1d6
    extra_type: fire
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: magic}
  hit_dice: 9d8+18
- name: Sea Hag
  cr: '4'
  size: medium
  type: monstrous humanoid
  max_hp: 19
  hd: 3
  ac: 14
  touch: 11
  flat: 13
  init_mod: 1
  fort: 2
  ref: 4
  will: 4
  scores: {str: 19, dex: 12, con: 12, int: 10, wis: 13, cha: 14}
  speed: 30
  subtype: [aquatic]
  sr: 14
  skills: {hide: 4, knowledge: 3, listen: 6, spot: 6, swim: 12}
  bab: 3
  grapple: 7
  weapons:
  - name: claws
    bonuses: [7, 7]
    damage: 1d4+4
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 3d8+6
- name: Shadow
  cr: '3'
  size: medium
  type: undead
  max_hp: 19
  hd: 3
  ac: 13
  touch: 13
  flat: 11
  init_mod: 2
  fort: 1
  ref: 3
  will: 4
  scores: {dex: 14, int: 6, wis: 12, cha: 13}
  lacks: [str, con]
  speed: 40
  subtype: [incorporeal]
  skills: {hide: 8, listen: 7, search: 4, spot: 7}
  bab: 1
  weapons:
  - name: incorporeal touch
    touch: true
    bonuses: [3]
    natural: true
  hit_dice: 3d12
- name: Shambling Mound
  cr: '6'
  size: large
  type: plant
  max_hp: 60
  hd: 8
  ac: 20
  touch: 9
  flat: 20
  init_mod: 0
  fort: 9
  ref: 2
  will: 4
  scores: {str: 21, dex: 10, con: 17, int: 7, wis: 10, cha: 9}
  speed: 20
  immune: [electricity]
  skills: {hide: 3, listen: 8, move-silently: 8}
  bab: 6
  grapple: 15
  weapons:
  - name: slams
    bonuses: [11, 11]
    damage: 2d6+5
    qualities: [bludgeoning]
    natural: true
  resist: {fire: 10}
  hit_dice: 8d8+24
- name: Shark
  cr: '1'
  size: medium
  type: animal
  max_hp: 16
  hd: 3
  ac: 15
  touch: 12
  flat: 13
  init_mod: 2
  fort: 4
  ref: 5
  will: 2
  scores: {str: 13, dex: 15, con: 13, int: 1, wis: 12, cha: 2}
  speed: 60
  subtype: [aquatic]
  body: serpent
  skills: {listen: 6, spot: 6, swim: 9}
  bab: 2
  grapple: 3
  weapons:
  - name: bite
    bonuses: [4]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 3d8+3
- name: Skeleton
  cr: 1/3
  size: medium
  type: undead
  max_hp: 6
  hd: 1
  ac: 15
  touch: 11
  flat: 14
  shield: 2
  init_mod: 5
  fort: 0
  ref: 1
  will: 2
  scores: {str: 13, dex: 13, wis: 10, cha: 1}
  lacks: [con, int]
  speed: 30
  immune: [cold]
  bab: 0
  grapple: 1
  weapons:
  - name: scimitar
    bonuses: [1]
    damage: 1d6+1
    threat: 18
    qualities: [slashing]
    hardness: 10
    hp: 5
  - name: claws
    routine: 1
    bonuses: [1, 1]
    damage: 1d4+1
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: bludgeoning}
  hit_dice: 1d12
- name: Small Monstrous Centipede
  cr: 1/4
  size: small
  type: vermin
  max_hp: 2
  hd: 1
  ac: 14
  touch: 13
  flat: 12
  init_mod: 2
  fort: 2
  ref: 2
  will: 0
  scores: {str: 5, dex: 15, con: 10, wis: 10, cha: 2}
  lacks: [int]
  speed: 30
  skills: {climb: 10, hide: 14, spot: 4}
  bab: 0
  grapple: -7
  weapons:
  - name: bite
    bonuses: [3]
    damage: 1d4-3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
- name: Small Monstrous Spider
  cr: 1/2
  size: small
  type: vermin
  max_hp: 4
  hd: 1
  ac: 14
  touch: 14
  flat: 11
  init_mod: 3
  fort: 2
  ref: 3
  will: 0
  scores: {str: 7, dex: 17, con: 10, wis: 10, cha: 2}
  lacks: [int]
  speed: 30
  skills: {climb: 11, hide: 11, jump: -2, spot: 4}
  bab: 0
  grapple: -6
  weapons:
  - name: bite
    bonuses: [4]
    damage: 1d4-2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 1d8
- name: Spectre
  cr: '7'
  size: medium
  type: undead
  max_hp: 45
  hd: 7
  ac: 15
  touch: 15
  flat: 13
  init_mod: 7
  fort: 2
  ref: 5
  will: 7
  scores: {dex: 16, int: 14, wis: 14, cha: 15}
  lacks: [str, con]
  speed: 40
  subtype: [incorporeal]
  skills: {hide: 13, intimidate: 12, knowledge: 12, listen: 14, search: 12, spot: 14, survival: 2}
  bab: 3
  weapons:
  - name: incorporeal touch
    touch: true
    bonuses: [6]
    damage: 1d8
    natural: true
  hit_dice: 7d12
- name: Spider Swarm
  cr: '1'
  size: diminutive
  type: vermin
  max_hp: 9
  hd: 2
  ac: 17
  touch: 17
  flat: 14
  init_mod: 3
  fort: 3
  ref: 3
  will: 0
  scores: {str: 1, dex: 17, con: 10, wis: 10, cha: 2}
  lacks: [int]
  speed: 20
  subtype: [swarm]
  body: amorphous
  skills: {climb: 11, listen: 4, spot: 4}
  bab: 1
  weapons:
  - {name: swarm, damage: 1d6, natural: true}
  hit_dice: 2d8
- name: Spirit Naga
  cr: '9'
  size: large
  type: aberration
  max_hp: 76
  hd: 9
  ac: 16
  touch: 10
  flat: 15
  init_mod: 1
  fort: 7
  ref: 6
  will: 9
  scores: {str: 18, dex: 13, con: 18, int: 12, wis: 17, cha: 17}
  speed: 40
  body: serpent
  skills: {concentration: 13, listen: 14, spellcraft: 10, spot: 14}
  bab: 6
  grapple: 14
  weapons:
  - name: bite
    bonuses: [9]
    damage: 2d6+6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 9d8+36
- name: Stirge
  cr: 1/2
  size: tiny
  type: magical beast
  max_hp: 5
  hd: 1
  ac: 16
  touch: 16
  flat: 12
  init_mod: 4
  fort: 2
  ref: 6
  will: 1
  scores: {str: 3, dex: 19, con: 10, int: 1, wis: 12, cha: 6}
  speed: 10
  skills: {hide: 14, listen: 4, spot: 4}
  bab: 1
  grapple: -11
  weapons:
  - name: touch
    bonuses: [7]
    natural: true
    finesse: true
  hit_dice: 1d10
- name: Stone Giant
  cr: '8'
  size: large
  type: giant
  max_hp: 119
  hd: 14
  ac: 25
  touch: 11
  flat: 23
  armor: 3
  init_mod: 2
  fort: 13
  ref: 6
  will: 7
  scores: {str: 27, dex: 15, con: 19, int: 10, wis: 12, cha: 11}
  speed: 30
  subtype: [earth]
  skills: {climb: 11, hide: 6, jump: 11, spot: 12}
  bab: 10
  grapple: 22
  weapons:
  - name: greatclub
    bonuses: [17, 12]
    damage: 2d8+12
    qualities: [bludgeoning]
    hands: 2
    hardness: 5
    hp: 20
  - name: slams
    routine: 1
    bonuses: [17, 17]
    damage: 1d4+8
    qualities: [bludgeoning]
    natural: true
  - name: rock
    bonuses: [11]
    damage: 2d8+12
    missile: true
  hit_dice: 14d8+56
- name: Stone Golem
  cr: '11'
  size: large
  type: construct
  max_hp: 107
  hd: 14
  ac: 26
  touch: 8
  flat: 26
  init_mod: -1
  fort: 4
  ref: 3
  will: 4
  scores: {str: 29, dex: 9, wis: 11, cha: 1}
  lacks: [con, int]
  speed: 20
  bab: 10
  grapple: 23
  weapons:
  - name: slams
    bonuses: [18, 18]
    damage: 2d10+9
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: adamantine}
  hit_dice: 14d10+30
- name: Storm Giant
  cr: '13'
  size: huge
  type: giant
  max_hp: 199
  hd: 19
  ac: 27
  touch: 10
  flat: 25
  armor: 5
  init_mod: 2
  fort: 17
  ref: 8
  will: 13
  scores: {str: 39, dex: 14, con: 23, int: 16, wis: 20, cha: 15}
  speed: 35
  immune: [electricity]
  skills: {climb: 20, concentration: 26, craft: 13, diplomacy: 4, intimidate: 12, jump: 24,
    listen: 15, perform: 12, sense-motive: 15, spot: 25, swim: 18}
  bab: 14
  grapple: 36
  weapons:
  - name: greatsword
    bonuses: [26, 21, 16]
    damage: 4d6+21
    threat: 19
    qualities: [slashing]
    hands: 2
    hardness: 10
    hp: 40
  - name: slams
    routine: 1
    bonuses: [26, 26]
    damage: 1d6+14
    qualities: [bludgeoning]
    natural: true
  - name: composite longbow
    bonuses: [14, 9, 4]
    damage: 3d6+14
    multiplier: 3
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 20
  hit_dice: 19d8+114
- name: Succubus
  cr: '7'
  size: medium
  type: outsider
  max_hp: 33
  hd: 6
  ac: 20
  touch: 11
  flat: 19
  init_mod: 1
  fort: 6
  ref: 6
  will: 7
  scores: {str: 13, dex: 13, con: 13, int: 16, wis: 14, cha: 26}
  speed: 30
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  sr: 18
  skills: {bluff: 19, concentration: 10, diplomacy: 12, disguise: 17, escape-artist: 10, hide: 10,
    intimidate: 19, knowledge: 12, listen: 19, move-silently: 10, search: 12, spot: 19, survival: 2,
    use-rope: 1}
  bab: 6
  grapple: 7
  weapons:
  - name: claws
    bonuses: [7, 7]
    damage: 1d6+1
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: cold-iron or good}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 6d8+6
- name: Tarrasque
  cr: '20'
  size: colossal
  type: magical beast
  max_hp: 858
  hd: 48
  ac: 35
  touch: 5
  flat: 32
  init_mod: 7
  fort: 38
  ref: 29
  will: 20
  scores: {str: 45, dex: 16, con: 35, int: 3, wis: 14, cha: 14}
  speed: 20
  immune: [fire, poison, energy-drained, ability-damaged]
  sr: 32
  skills: {listen: 17, search: 9, spot: 17, survival: 14}
  bab: 48
  grapple: 81
  weapons:
  - name: bite
    bonuses: [57]
    damage: 4d8+17
    threat: 18
    multiplier: 3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: horns
    bonuses: [52, 52]
    damage: 1d10+8
    qualities: [piercing]
    natural: true
  - name: claws
    bonuses: [52, 52]
    damage: 1d12+8
    qualities: [piercing, slashing]
    natural: true
  - name: tail slap
    bonuses: [52]
    damage: 3d8+8
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 15, bypass: epic}
  regeneration: 40
  hit_dice: 48d10+594
- name: Tiger
  cr: '4'
  size: large
  type: animal
  max_hp: 45
  hd: 6
  ac: 14
  touch: 11
  flat: 12
  init_mod: 2
  fort: 8
  ref: 7
  will: 3
  scores: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}
  speed: 40
  skills: {balance: 6, hide: 3, listen: 3, move-silently: 9, spot: 3, swim: 11}
  bab: 4
  grapple: 14
  weapons:
  - name: claws
    bonuses: [9, 9]
    damage: 1d8+6
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [4]
    damage: 2d6+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d8+18
- name: Treant
  cr: '8'
  size: huge
  type: plant
  max_hp: 66
  hd: 7
  ac: 20
  touch: 7
  flat: 20
  init_mod: -1
  fort: 10
  ref: 1
  will: 7
  scores: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
  speed: 30
  vulnerable: [fire]
  skills: {diplomacy: 3, hide: -9, intimidate: 6, knowledge: 6, listen: 8, sense-motive: 8, spot: 8,
    survival: 8}
  bab: 5
  grapple: 22
  weapons:
  - name: slams
    bonuses: [12, 12]
    damage: 2d6+9
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 10, bypass: slashing}
  hit_dice: 7d8+35
- name: Troglodyte
  cr: '1'
  size: medium
  type: humanoid
  max_hp: 13
  hd: 2
  ac: 15
  touch: 9
  flat: 15
  init_mod: -1
  fort: 5
  ref: -1
  will: 0
  scores: {str: 10, dex: 9, con: 14, int: 8, wis: 10, cha: 10}
  speed: 30
  subtype: [reptilian]
  skills: {hide: 5, listen: 3}
  bab: 1
  grapple: 1
  weapons:
  - name: club
    bonuses: [1]
    damage: 1d6
    qualities: [bludgeoning]
    hardness: 5
    hp: 5
  - name: claw
    bonuses: [-1]
    damage: 1d4
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [-1]
    damage: 1d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: javelin
    bonuses: [1]
    damage: 1d6
    qualities: [piercing]
    missile: true
    hardness: 5
    hp: 5
  hit_dice: 2d8+4
- name: Troll
  cr: '5'
  size: large
  type: giant
  max_hp: 63
  hd: 6
  ac: 16
  touch: 11
  flat: 14
  init_mod: 2
  fort: 11
  ref: 4
  will: 3
  scores: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}
  speed: 30
  skills: {listen: 5, spot: 6}
  bab: 4
  grapple: 14
  weapons:
  - name: claws
    bonuses: [9, 9]
    damage: 1d6+6
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [4]
    damage: 1d6+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  regeneration: 5
  lethal: [fire, acid]
  hit_dice: 6d8+36
- name: Troll Skeleton
  cr: '3'
  size: large
  type: undead
  max_hp: 39
  hd: 6
  ac: 14
  touch: 12
  flat: 11
  init_mod: 7
  fort: 2
  ref: 5
  will: 5
  scores: {str: 23, dex: 16, wis: 10, cha: 1}
  lacks: [con, int]
  speed: 30
  immune: [cold]
  bab: 3
  grapple: 13
  weapons:
  - name: claws
    bonuses: [8, 8]
    damage: 1d6+6
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [3]
    damage: 1d6+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: bludgeoning}
  hit_dice: 6d12
- name: Tyrannosaurus
  cr: '8'
  size: huge
  type: animal
  max_hp: 180
  hd: 18
  ac: 14
  touch: 9
  flat: 13
  init_mod: 1
  fort: 16
  ref: 12
  will: 8
  scores: {str: 28, dex: 12, con: 21, int: 2, wis: 15, cha: 10}
  speed: 40
  skills: {hide: -2, listen: 14, spot: 14}
  bab: 13
  grapple: 30
  weapons:
  - name: bite
    bonuses: [20]
    damage: 3d6+13
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 18d8+99
- name: Vampire Spawn
  cr: '4'
  size: medium
  type: undead
  max_hp: 29
  hd: 4
  ac: 15
  touch: 12
  flat: 13
  init_mod: 6
  fort: 1
  ref: 5
  will: 5
  scores: {str: 16, dex: 14, int: 13, wis: 13, cha: 14}
  lacks: [con]
  speed: 30
  skills: {bluff: 6, climb: 8, diplomacy: 4, hide: 10, jump: 8, listen: 11, move-silently: 10,
    profession: 4, search: 8, sense-motive: 11, spot: 11}
  bab: 2
  grapple: 5
  weapons:
  - name: slam
    bonuses: [5]
    damage: 1d6+4
    qualities: [bludgeoning]
    natural: true
  dr:
  - {amount: 5, bypass: silver}
  resist: {cold: 10, electricity: 10}
  fast_healing: 2
  hit_dice: 4d12+3
- name: Viper
  cr: '1'
  size: medium
  type: animal
  max_hp: 9
  hd: 2
  ac: 16
  touch: 13
  flat: 13
  init_mod: 3
  fort: 3
  ref: 6
  will: 1
  scores: {str: 8, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
  speed: 20
  body: serpent
  skills: {balance: 11, climb: 11, hide: 12, listen: 5, spot: 5, swim: 7}
  bab: 1
  grapple: 0
  weapons:
  - name: bite
    bonuses: [4]
    damage: 1d4-1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
    finesse: true
  hit_dice: 2d8
- name: Vrock
  cr: '9'
  size: large
  type: outsider
  max_hp: 115
  hd: 10
  ac: 22
  touch: 11
  flat: 20
  init_mod: 2
  fort: 14
  ref: 9
  will: 10
  scores: {str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16}
  speed: 30
  subtype: [chaotic, extraplanar, evil]
  immune: [electricity, poison]
  sr: 17
  skills: {concentration: 20, diplomacy: 5, hide: 11, intimidate: 16, knowledge: 15, listen: 24,
    move-silently: 15, search: 15, sense-motive: 16, spellcraft: 15, spot: 24, survival: 3}
  bab: 10
  grapple: 20
  weapons:
  - name: claws
    bonuses: [15, 15]
    damage: 2d6+6
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [13]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: talons
    bonuses: [13, 13]
    damage: 1d6+3
    qualities: [piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: good}
  resist: {acid: 10, cold: 10, fire: 10}
  hit_dice: 10d8+70
- name: Wererat
  cr: '2'
  size: medium
  type: humanoid
  max_hp: 12
  hd: 2
  ac: 16
  touch: 13
  flat: 13
  init_mod: 3
  fort: 6
  ref: 5
  will: 4
  scores: {str: 13, dex: 17, con: 14, int: 10, wis: 11, cha: 8}
  speed: 30
  subtype: [human, shapechanger]
  skills: {climb: 4, handle-animal: 3, hide: 5, listen: 4, move-silently: 4, spot: 4, swim: 9}
  bab: 1
  grapple: 2
  weapons:
  - name: rapier
    bonuses: [5]
    damage: 1d6+1
    threat: 18
    qualities: [piercing]
    hardness: 10
    hp: 5
  - name: rapier (full attack)
    bonuses: [4]
    damage: 1d6+1
    threat: 18
    qualities: [piercing]
    hardness: 10
    hp: 5
  - name: bite
    bonuses: [-1]
    damage: 1d6
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: light crossbow
    bonuses: [4]
    damage: 1d8
    threat: 19
    qualities: [piercing]
    missile: true
    hands: 2
    hardness: 5
    hp: 5
  dr:
  - {amount: 10, bypass: silver}
  hit_dice: 1d8+1+1d8+2
- name: Werewolf
  cr: '3'
  size: medium
  type: humanoid
  max_hp: 20
  hd: 3
  ac: 16
  touch: 12
  flat: 14
  init_mod: 6
  fort: 8
  ref: 5
  will: 2
  scores: {str: 15, dex: 15, con: 16, int: 10, wis: 11, cha: 8}
  speed: 30
  subtype: [human, shapechanger]
  skills: {handle-animal: 1, hide: 6, listen: 1, move-silently: 6, spot: 1, survival: 2}
  bab: 2
  grapple: 4
  weapons:
  - name: claws
    bonuses: [4, 4]
    damage: 1d4+2
    qualities: [piercing, slashing]
    natural: true
  - name: bite
    bonuses: [0]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 10, bypass: silver}
  hit_dice: 1d8+1+2d8+6
- name: Wight
  cr: '3'
  size: medium
  type: undead
  max_hp: 26
  hd: 4
  ac: 15
  touch: 11
  flat: 14
  init_mod: 1
  fort: 1
  ref: 2
  will: 5
  scores: {str: 12, dex: 12, int: 11, wis: 13, cha: 15}
  lacks: [con]
  speed: 30
  skills: {hide: 8, listen: 7, move-silently: 16, spot: 7}
  bab: 2
  grapple: 3
  weapons:
  - name: slam
    bonuses: [3]
    damage: 1d4+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 4d12
- name: Will-o'-Wisp
  cr: '6'
  size: small
  type: aberration
  max_hp: 40
  hd: 9
  ac: 29
  touch: 29
  flat: 20
  init_mod: 13
  fort: 3
  ref: 12
  will: 9
  scores: {str: 1, dex: 29, con: 10, int: 15, wis: 16, cha: 12}
  speed: 50
  subtype: [air]
  body: amorphous
  skills: {bluff: 13, diplomacy: 3, disguise: 1, intimidate: 3, listen: 17, search: 14, spot: 17,
    survival: 3}
  bab: 6
  grapple: -3
  weapons:
  - name: shock
    touch: true
    bonuses: [16]
    damage: 2d8
    qualities: [electricity]
    natural: true
    finesse: true
  hit_dice: 9d8
- name: Winter Wolf
  cr: '5'
  size: large
  type: magical beast
  max_hp: 51
  hd: 6
  ac: 15
  touch: 10
  flat: 14
  init_mod: 5
  fort: 8
  ref: 6
  will: 3
  scores: {str: 18, dex: 13, con: 16, int: 9, wis: 13, cha: 10}
  speed: 50
  subtype: [cold]
  skills: {hide: -1, listen: 6, move-silently: 7, spot: 6, survival: 1}
  bab: 6
  grapple: 14
  weapons:
  - name: bite
    bonuses: [9]
    damage: 1d8+6
    extra: 1d6
    extra_type: cold
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 6d10+18
- name: Wolf
  cr: '1'
  size: medium
  type: animal
  max_hp: 13
  hd: 2
  ac: 14
  touch: 12
  flat: 12
  init_mod: 2
  fort: 5
  ref: 5
  will: 1
  scores: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
  speed: 50
  skills: {hide: 2, listen: 3, move-silently: 3, spot: 3, survival: 1}
  bab: 1
  grapple: 2
  weapons:
  - name: bite
    bonuses: [3]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 2d8+4
- name: Wolf Skeleton
  cr: '1'
  size: medium
  type: undead
  max_hp: 13
  hd: 2
  ac: 15
  touch: 13
  flat: 12
  init_mod: 7
  fort: 0
  ref: 3
  will: 3
  scores: {str: 13, dex: 17, wis: 10, cha: 1}
  lacks: [con, int]
  speed: 50
  body: quadruped
  immune: [cold]
  bab: 1
  grapple: 2
  weapons:
  - name: bite
    bonuses: [2]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  dr:
  - {amount: 5, bypass: bludgeoning}
  hit_dice: 2d12
- name: Worg
  cr: '2'
  size: medium
  type: magical beast
  max_hp: 30
  hd: 4
  ac: 14
  touch: 12
  flat: 12
  init_mod: 2
  fort: 6
  ref: 6
  will: 3
  scores: {str: 17, dex: 15, con: 15, int: 6, wis: 14, cha: 10}
  speed: 50
  skills: {hide: 4, listen: 6, move-silently: 6, spot: 6, survival: 2}
  bab: 4
  grapple: 7
  weapons:
  - name: bite
    bonuses: [7]
    damage: 1d6+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  hit_dice: 4d10+8
- name: Wraith
  cr: '5'
  size: medium
  type: undead
  max_hp: 32
  hd: 5
  ac: 15
  touch: 15
  flat: 12
  init_mod: 7
  fort: 1
  ref: 4
  will: 6
  scores: {dex: 16, int: 14, wis: 14, cha: 15}
  lacks: [str, con]
  speed: 60
  subtype: [incorporeal]
  skills: {diplomacy: 6, hide: 11, intimidate: 10, listen: 12, search: 10, sense-motive: 8,
    spot: 12, survival: 2}
  bab: 2
  weapons:
  - name: incorporeal touch
    touch: true
    bonuses: [5]
    damage: 1d4
    natural: true
  hit_dice: 5d12
- name: Wyrmling Black Dragon
  cr: '3'
  size: tiny
  type: dragon
  max_hp: 30
  hd: 4
  ac: 15
  touch: 12
  flat: 15
  init_mod: 0
  fort: 5
  ref: 4
  will: 4
  scores: {str: 11, dex: 10, con: 13, int: 8, wis: 11, cha: 8}
  speed: 60
  subtype: [water]
  immune: [acid]
  skills: {listen: 7, search: 6, spot: 7}
  bab: 4
  grapple: -4
  weapons:
  - name: bite
    bonuses: [6]
    damage: 1d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [1, 1]
    damage: 1d3
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 4d12+4
- name: Wyrmling Blue Dragon
  cr: '3'
  size: small
  type: dragon
  max_hp: 45
  hd: 6
  ac: 16
  touch: 11
  flat: 16
  init_mod: 0
  fort: 6
  ref: 5
  will: 5
  scores: {str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10}
  speed: 40
  subtype: [earth]
  immune: [electricity]
  skills: {listen: 9, search: 9, spot: 9}
  bab: 6
  grapple: 3
  weapons:
  - name: bite
    bonuses: [8]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [3, 3]
    damage: 1d4
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 6d12+6
- name: Wyrmling Green Dragon
  cr: '3'
  size: small
  type: dragon
  max_hp: 37
  hd: 5
  ac: 15
  touch: 11
  flat: 15
  init_mod: 0
  fort: 5
  ref: 4
  will: 4
  scores: {str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10}
  speed: 40
  subtype: [air]
  immune: [acid]
  skills: {listen: 8, search: 8, spot: 8}
  bab: 5
  grapple: 2
  weapons:
  - name: bite
    bonuses: [7]
    damage: 1d6+1
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [2, 2]
    damage: 1d4
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 5d12+5
- name: Wyrmling Red Dragon
  cr: '4'
  size: medium
  type: dragon
  max_hp: 59
  hd: 7
  ac: 16
  touch: 10
  flat: 16
  init_mod: 0
  fort: 7
  ref: 5
  will: 5
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
  speed: 40
  subtype: [fire]
  skills: {listen: 10, search: 10, spot: 10}
  bab: 7
  grapple: 10
  weapons:
  - name: bite
    bonuses: [10]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [5, 5]
    damage: 1d6+1
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [5, 5]
    damage: 1d4+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 7d12+14
- name: Wyrmling White Dragon
  cr: '2'
  size: tiny
  type: dragon
  max_hp: 22
  hd: 3
  ac: 14
  touch: 12
  flat: 14
  init_mod: 0
  fort: 4
  ref: 3
  will: 3
  scores: {str: 11, dex: 10, con: 13, int: 6, wis: 11, cha: 6}
  speed: 60
  subtype: [cold]
  skills: {listen: 6, search: 4, spot: 6}
  bab: 3
  grapple: -5
  weapons:
  - name: bite
    bonuses: [5]
    damage: 1d4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [0, 0]
    damage: 1d3
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 3d12+3
- name: Wyvern
  cr: '6'
  size: large
  type: dragon
  max_hp: 59
  hd: 7
  ac: 18
  touch: 10
  flat: 17
  init_mod: 1
  fort: 7
  ref: 6
  will: 6
  scores: {str: 19, dex: 12, con: 15, int: 6, wis: 12, cha: 9}
  speed: 20
  skills: {hide: 7, listen: 13, move-silently: 11, spot: 16}
  bab: 7
  grapple: 15
  weapons:
  - name: sting
    bonuses: [10]
    damage: 1d6+4
    qualities: [piercing]
    natural: true
  - name: bite
    bonuses: [8]
    damage: 2d8+4
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: wings
    bonuses: [8, 8]
    damage: 1d8+2
    qualities: [bludgeoning]
    natural: true
  - name: talons
    bonuses: [8, 8]
    damage: 2d6+4
    qualities: [piercing, slashing]
    natural: true
  hit_dice: 7d12+14
- name: Young Black Dragon
  cr: '5'
  size: medium
  type: dragon
  max_hp: 85
  hd: 10
  ac: 19
  touch: 10
  flat: 19
  init_mod: 0
  fort: 9
  ref: 7
  will: 7
  scores: {str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
  speed: 60
  subtype: [water]
  immune: [acid]
  skills: {listen: 13, search: 13, spot: 13}
  bab: 10
  grapple: 12
  weapons:
  - name: bite
    bonuses: [12]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [7, 7]
    damage: 1d6+1
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [7, 7]
    damage: 1d4+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 10d12+20
- name: Young Blue Dragon
  cr: '6'
  size: medium
  type: dragon
  max_hp: 102
  hd: 12
  ac: 21
  touch: 10
  flat: 21
  init_mod: 0
  fort: 10
  ref: 8
  will: 9
  scores: {str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12}
  speed: 40
  subtype: [earth]
  immune: [electricity]
  skills: {listen: 16, search: 16, spot: 16}
  bab: 12
  grapple: 15
  weapons:
  - name: bite
    bonuses: [15]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [10, 10]
    damage: 1d6+1
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [10, 10]
    damage: 1d4+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 12d12+24
- name: Young Green Dragon
  cr: '5'
  size: medium
  type: dragon
  max_hp: 93
  hd: 11
  ac: 20
  touch: 10
  flat: 20
  init_mod: 0
  fort: 9
  ref: 7
  will: 8
  scores: {str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12}
  speed: 40
  subtype: [air]
  immune: [acid]
  skills: {listen: 15, search: 15, spot: 15}
  bab: 11
  grapple: 14
  weapons:
  - name: bite
    bonuses: [14]
    damage: 1d8+3
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [9, 9]
    damage: 1d6+1
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [9, 9]
    damage: 1d4+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 11d12+22
- name: Young Red Dragon
  cr: '7'
  size: large
  type: dragon
  max_hp: 123
  hd: 13
  ac: 21
  touch: 9
  flat: 21
  init_mod: 0
  fort: 11
  ref: 8
  will: 9
  scores: {str: 25, dex: 10, con: 17, int: 12, wis: 13, cha: 12}
  speed: 40
  subtype: [fire]
  skills: {listen: 17, search: 17, spot: 17}
  bab: 13
  grapple: 24
  weapons:
  - name: bite
    bonuses: [19]
    damage: 2d6+7
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [14, 14]
    damage: 1d8+3
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [14, 14]
    damage: 1d6+3
    qualities: [bludgeoning]
    natural: true
  - name: tail slap
    bonuses: [14]
    damage: 1d8+10
    qualities: [bludgeoning]
    natural: true
  hit_dice: 13d12+39
- name: Young White Dragon
  cr: '4'
  size: medium
  type: dragon
  max_hp: 76
  hd: 9
  ac: 18
  touch: 10
  flat: 18
  init_mod: 0
  fort: 8
  ref: 6
  will: 6
  scores: {str: 15, dex: 10, con: 15, int: 6, wis: 11, cha: 6}
  speed: 60
  subtype: [cold]
  skills: {listen: 12, search: 10, spot: 12}
  bab: 9
  grapple: 11
  weapons:
  - name: bite
    bonuses: [11]
    damage: 1d8+2
    qualities: [bludgeoning, piercing, slashing]
    natural: true
  - name: claws
    bonuses: [6, 6]
    damage: 1d6+1
    qualities: [piercing, slashing]
    natural: true
  - name: wings
    bonuses: [6, 6]
    damage: 1d4+1
    qualities: [bludgeoning]
    natural: true
  hit_dice: 9d12+18
- name: Zombie
  cr: 1/2
  size: medium
  type: undead
  max_hp: 16
  hd: 2
  ac: 11
  touch: 9
  flat: 11
  init_mod: -1
  fort: 0
  ref: -1
  will: 3
  scores: {str: 12, dex: 8, wis: 10, cha: 1}
  lacks: [con, int]
  speed: 30
  bab: 1
  grapple: 2
  weapons:
  - name: slam
    bonuses: [2]
    damage: 1d6+1
    qualities: [bludgeoning]
    natural: true
  - name: club
    routine: 1
    bonuses: [2]
    damage: 1d6+1
    qualities: [bludgeoning]
    hardness: 5
    hp: 5
  dr:
  - {amount: 5, bypass: slashing}
  hit_dice: 2d12+3
end: library
