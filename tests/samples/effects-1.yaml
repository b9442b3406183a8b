format_version: 1
kind: effects
effects:
- key: War cry
  name: War cry
  kind: label
  modifiers: {attack: +2 morale}
end: effects
