# Why tracks change while nobody is acting, as the log tells it.
cause:
  - id: crown-overboard
    name: {en: cargo goes over the side, pl: towar leci za burtę}
  - id: crown-sung
    name: {en: word of the deed gets round, pl: wieść o wyczynie idzie w świat}
  - id: crown-smear
    name: {en: a rival's smear sticks, pl: oszczerstwo rywala trafia w cel}
  - id: crown-poll
    name: {en: the poll is in, pl: są wyniki sondażu}
