format_version: 1
kind: effects
effects:
- key: paralyzed
  name: paralyzed
  kind: label
  each_turn:
  - do: check
    roll: will
    dc: '30'
    risk: paralyzed goes on
    passed:
    - {do: end}
end: effects
