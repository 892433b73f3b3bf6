encounter:
  - id: landmark-kalgoorlie
    name: {en: Kalgoorlie, pl: Kalgoorlie, pl-to: do Kalgoorlie, pl-at: w Kalgoorlie}
    icon: mine-truck
    scene: [mine, night, prospector]
    landmark: d10
    bot: {worth: 5}
    text:
      en: >-
        The Super Pit is two miles long, and one driverless truck still works it: down empty, up
        empty, four hours a lap. The town uses it as a bus. Lately it has been stopping at the very
        bottom for eleven minutes, and coming up loaded. Nobody is down there to load it. The shift
        boss lifts the tarpaulin to show you: tools, boots and lunch boxes, all neatly cleaned. She
        would like someone who isn't local to ride down and say thank you, or stop.
      pl: >-
        Wielka Odkrywka ma trzy kilometry długości i wciąż kursuje po niej jedna wywrotka bez
        kierowcy: pusta w dół, pusta w górę, cztery godziny na okrążenie. Miasto jeździ nią jak
        autobusem. Ostatnio wywrotka staje na samym dnie na jedenaście minut i wraca z ładunkiem. Na
        dole nie ma nikogo, kto mógłby ładować. Sztygarka unosi plandekę: narzędzia, buty,
        śniadaniówki, wszystko starannie wyczyszczone. Chciałaby, żeby ktoś nietutejszy zjechał tam
        i powiedział „dziękujemy” albo „dość”.
    do:
      - choose:
          - id: thanks
            label: {en: Ride down with a gift, pl: Zjedź z podarunkiem}
            cost: {meds: 1}
            do:
              - say:
                  en: >-
                    You keep your eyes shut, as advised. Something takes the packet, counts your
                    fingers gently, and closes them round a handle.
                  pl: >-
                    Zgodnie z radą nie otwierasz oczu. Coś bierze paczuszkę, delikatnie przelicza ci
                    palce i zaciska je na jakimś uchwycie.
              - {draw-gear: 1, working: true}
              - gain: {xp: 1}
          - id: lamp
            label: {en: Ride down with a lamp, pl: Zjedź z lampą}
            do:
              - say:
                  en: >-
                    It is the night shift, who were never told. They have grown used to the dark,
                    and the foreman comes at the light with a shovel.
                  pl: >-
                    To nocna zmiana, której nikt nie zawiadomił. Przywykli do ciemności i
                    brygadzista rzuca się na światło z łopatą.
              - fight: {type: mutant, figure: prospector, health: 3, attack: melee, dice: [green, white], rewards: {gear: 1, ammo: 2, xp: 1}}
                name: {en: The Night Foreman, pl: Nocny brygadzista}
                icon: miner
          - id: names
            label: {en: Help match the lunch boxes to families, pl: Pomóż roznieść śniadaniówki rodzinom}
            do:
              - say:
                  en: Every house makes you tea.
                  pl: W każdym domu dostajesz herbatę.
              - gain: {water: 1, xp: 1}

  - id: landmark-nullarbor
    name: {en: Nullarbor, pl: Nullarbor, en-to: to the Nullarbor, en-at: on the Nullarbor, pl-to: na Nullarbor, pl-at: na Nullarbor}
    icon: golf-flag
    scene: [cliffs, day, traveller]
    landmark: g10
    bot: {worth: 5}
    text:
      en: >-
        No trees, no hills, and on your left the continent stops. A woman in a visor is looking over
        the edge. The longest golf course in the world runs along this road, and Pat has been
        playing one round of it since the Scourge. She is on the eleventh. Her ball is on a ledge
        thirty metres down, beside a crashed caravan, and she will not take a drop.
      pl: >-
        Ani drzewa, ani pagórka, a tuż obok drogi kończy się kontynent. Kobieta w daszku wygląda za
        krawędź. Wzdłuż tej szosy biegnie najdłuższe pole golfowe świata, a Pat od Dopustu rozgrywa
        na nim jedną rundę. Jest przy jedenastym dołku. Piłka leży na półce trzydzieści metrów
        niżej, obok rozbitej przyczepy, a o uderzeniu karnym nie ma mowy.
    do:
      - choose:
          - id: lower
            label: {en: Lower her from your tow bar, pl: Opuść ją na haku holowniczym}
            cost: {fuel: 1}
            do:
              - say:
                  en: A click, and the ball comes up past your ear. Pat follows, with her pockets full of caravan.
                  pl: >-
                    Stuk, i piłka śmiga ci koło ucha. Za nią wyjeżdża Pat z kieszeniami pełnymi
                    tego, co było w przyczepie.
              - gain: {meds: 2, gear: 1, xp: 1}
          - id: climb
            label: {en: Climb down and play it for her, pl: Zejdź i zagraj za nią}
            do:
              - when: {either: [{company: true}, {carries: rope}]}
                then:
                  - say:
                      en: Well belayed, you have time for the shot and the cupboards.
                      pl: Z dobrą asekuracją starcza ci czasu i na uderzenie, i na szafki.
                otherwise:
                  - say:
                      en: You make the shot. The ledge goes on the follow-through, and you come up by your fingernails.
                      pl: Trafiasz czysto. Przy zamachu półka się urywa i wracasz na górę na paznokciach.
                  - wounds: 3
              - {draw-gear: 1, working: true}
              - gain: {xp: 1}

  - id: landmark-wittenoom
    name: {en: Wittenoom, pl: Wittenoom, pl-to: do Wittenoom, pl-at: w Wittenoom}
    icon: gas-mask
    scene: [township, fog, drover, roadblock]
    landmark: c6
    bot: {worth: 7}
    text:
      en: >-
        They took this town off the maps before the Scourge, for the blue dust, so it has never been
        looted. The shop windows are full. At the roadblock, Maitland Hicks hands you a wet cloth
        for your mouth. The gorge is Banjima country, and his family are burying three million
        tonnes of asbestos with one bulldozer. They expect to finish in four hundred years. "Go in
        if you want," he says. "It won't hurt today. That's what's wrong with it."
      pl: >-
        To miasteczko wymazano z map jeszcze przed Dopustem, przez niebieski pył, więc nikt go nie
        splądrował. Wystawy są pełne. Przy szlabanie Maitland Hicks podaje ci mokrą szmatę na usta.
        Wąwóz to ziemia ludu Banjima, a jego rodzina zasypuje trzy miliony ton azbestu jednym
        spychaczem. Powinni skończyć za czterysta lat. „Chcesz, to wchodź” – mówi. „Dzisiaj nie
        zaboli. Na tym polega kłopot”.
    do:
      - choose:
          - id: dozer
            label: {en: Keep the bulldozer going for a day, pl: Zatankuj im spychacz na jeden dzień}
            cost: {fuel: 2}
            do:
              - say:
                  en: >-
                    He shows you the part that is finished. It is the size of a tennis court, and
                    there are finches. He has something for you, well washed.
                  pl: >-
                    Pokazuje ci kawałek, który już skończyli. Jest wielkości kortu i są na nim
                    zeberki. Ma też coś dla ciebie, porządnie umyte.
              - {draw-gear: 1, working: true}
              - gain: {water: 2, xp: 2}
          - id: shop
            label: {en: Go shopping, pl: Idź na zakupy}
            do:
              - say:
                  en: Everything glitters a little. It is very pretty when the wind gets up.
                  pl: Wszystko tu lekko się skrzy. Kiedy zrywa się wiatr, robi się prześlicznie.
              - {draw-gear: 2, working: true}
              - gain: {xp: 1}
              - when: {unless: {carries: [hazmat-suit, aqualung]}}
                then: [radiation: 2]
          - id: leave
            label: {en: Give him back the cloth, pl: Oddaj mu szmatę}
            do:
              - say:
                  en: '"First one this year," he says, and hoses down your wheels.'
                  pl: „W tym roku jeszcze nikt nie oddał” – mówi i spłukuje ci koła.
              - cleanse: 1
              - gain: {xp: 1}

  - id: landmark-kimberley
    name: {en: Kimberley, pl: Kimberley, pl-to: do Kimberley, pl-at: w Kimberley}
    icon: baobab
    scene: [billabong, rain, medic, crocodile]
    landmark: f2
    bot: {worth: 7}
    text:
      en: >-
        The Wet has cut the road, and the whole district is waiting on one bank under a boab tree.
        On the other bank is the clinic's truck, with the year's medicine. Between them lies a
        crocodile called Senator, who has held this seat for forty years. Nurse Carmel Bedford, a
        Bunuba woman, has known him all her life and won't have him shot. "He's only got one idea,"
        she says. "Somebody needs to be it, a bit downstream."
      pl: >-
        Pora deszczowa przecięła drogę i cała okolica czeka na jednym brzegu pod baobabem. Na drugim
        stoi ciężarówka przychodni z lekami na cały rok. Pośrodku leży krokodyl zwany Senatorem,
        który nie oddał tego miejsca od czterdziestu lat. Pielęgniarka Carmel Bedford z ludu Bunuba
        zna go od dziecka i nie pozwala do niego strzelać. „On ma w głowie tylko jedną myśl” –
        tłumaczy. „Ktoś musi nią zostać, kawałek niżej”.
    do:
      - choose:
          - id: bait
            label: {en: Go and splash about, pl: Idź się popluskać}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You reach the tree with a boot to spare. The truck is across, and Carmel
                        opens the first crate for you.
                      pl: >-
                        Dopadasz drzewa, tracąc tylko but. Ciężarówka jest już po tej stronie, a
                        Carmel otwiera dla ciebie pierwszą skrzynię.
                  - gain: {meds: 3, xp: 2}
                failure:
                  - say:
                      en: The truck gets across. You are its first patient.
                      pl: Ciężarówka przejeżdża. Pierwszy opatrunek idzie na ciebie.
                  - wounds: 3
                  - gain: {meds: 2, xp: 1}
          - id: bumper
            label: {en: Give him your bumper to think about, pl: Daj mu do przemyślenia swój zderzak}
            cost: {damage: 2}
            do:
              - say:
                  en: He rolls with it for half an hour, and coughs up something from an earlier term of office.
                  pl: Tarza się z nim pół godziny i wykrztusza coś z poprzedniej kadencji.
              - {draw-gear: 1, working: true, aquatic: true}
              - gain: {meds: 1, xp: 1}
          - id: wait
            label: {en: Wait with everyone else, pl: Czekaj razem ze wszystkimi}
            do:
              - say:
                  en: There is barramundi, and a great deal of news.
                  pl: Jest pieczona barramunda i mnóstwo nowin.
              - heal: 2
              - rumour: 1
