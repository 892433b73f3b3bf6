# No new game uses these, but saved games and their logs hold them.
track:
  - id: depths-held-actions
    name: {en: Blocked action spaces, pl: Zablokowane pola akcji}
    icon: suckered-tentacle
    most: 2
  - id: depths-held-upgrades
    name: {en: Blocked upgrades, pl: Zablokowane ulepszenia}
    icon: suckered-tentacle
    most: 2

deed:
  - id: depths-held-plating
    name: {en: the plating is blocked, pl: opancerzenie jest zablokowane}
    scope: game
  - id: depths-held-harpoon
    name: {en: the harpoon is blocked, pl: harpun jest zablokowany}
    scope: game
  - id: depths-held-engine
    name: {en: the second engine is blocked, pl: drugi silnik jest zablokowany}
    scope: game
  - id: depths-held-steam
    name: {en: the steam pump is blocked, pl: pompa parowa jest zablokowana}
    scope: game
  - id: depths-held-rail
    name: {en: the live rail is blocked, pl: reling jest zablokowany}
    scope: game
  - id: depths-held-powder
    name: {en: the powder hold is blocked, pl: komora prochowa jest zablokowana}
    scope: game
  - id: depths-held-gun
    name: {en: the deck gun is blocked, pl: działo jest zablokowane}
    scope: game
  - id: depths-held-pumps
    name: {en: the pumps are blocked, pl: pompy są zablokowane}
    scope: game
  - id: depths-held-helm
    name: {en: the helm is blocked, pl: ster jest zablokowany}
    scope: game
  - id: depths-held-bell
    name: {en: the bell is blocked, pl: dzwon jest zablokowany}
    scope: game
  - id: depths-next-ram
    name: {en: the kraken is about to ram, pl: kraken zaraz uderzy w burtę}
    scope: game
  - id: depths-next-sweep
    name: {en: the kraken is about to sweep the deck, pl: kraken zaraz zmiecie pokład}
    scope: game
  - id: depths-next-seize
    name: {en: the kraken is reaching for an action space, pl: kraken sięga po pole akcji}
    scope: game
  - id: depths-next-wrench
    name: {en: the kraken is reaching for an upgrade, pl: kraken sięga po ulepszenie}
    scope: game
  - id: depths-bailed
    name: {en: the crew has bailed this turn, pl: załoga w tej turze już wybierała wodę}
    scope: game
  - id: depths-worked
    name: {en: an action space has been worked this turn, pl: w tej turze użyto już pola akcji}
    scope: game
  - id: depths-swept
    name: {en: the arm is coming at you, pl: ramię leci prosto na ciebie}
    scope: knight
