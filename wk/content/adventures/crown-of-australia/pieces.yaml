figure:
  - id: crown-sydney
    name: {en: Dame Verity Kwan, pl: Dama Verity Kwan}
    icon: drama-masks
    text:
      en: Rules Sydney from the Opera House, in the dark. Gives 5 Favour for a core.
      pl: Rządzi Sydney z gmachu Opery, po ciemku. Za rdzeń daje 5 Poparcia.
  - id: crown-melbourne
    name: {en: Chairman Stavros, pl: Przewodniczący Stavros}
    icon: moka-pot
    text:
      en: Rules Melbourne by committee, with a headache. Gives 5 Favour for coffee.
      pl: Rządzi Melbourne przez komisje i z bólem głowy. Za kawę daje 5 Poparcia.
  - id: crown-adelaide
    name: {en: Bishop Hilda, pl: Biskupka Hilda}
    icon: church
    text:
      en: Shepherd of Adelaide, and takes it literally. Gives 5 Favour for ewes.
      pl: Pasterka Adelaide, która bierze to dosłownie. Za owce daje 5 Poparcia.
  - id: crown-perth
    name: {en: Premier Dacey, pl: Premier Dacey}
    icon: swan
    text:
      en: Leads Perth, which has seceded and has scurvy. Gives 5 Favour for apples.
      pl: Stoi na czele Perth, które ma niepodległość i szkorbut. Za jabłka daje 5 Poparcia.
  - id: crown-darwin
    name: {en: Harbourmaster Noreen, pl: Kapitan portu Noreen}
    icon: croc-jaws
    text:
      en: Holds Darwin with two empty guns. Gives 5 Favour for shells.
      pl: Broni Darwin dwoma pustymi działami. Za pociski daje 5 Poparcia.
  - id: crown-cairns
    name: {en: Doctor Eti, pl: Doktor Eti}
    icon: coral
    text:
      en: Runs Cairns in order to run an aquarium. Gives 5 Favour for batteries.
      pl: Rządzi Cairns, żeby utrzymać akwarium. Za akumulatory daje 5 Poparcia.

track:
  - id: crown-favour
    name: {en: Favour, pl: Poparcie}
    counted: {en: "{n} Favour", pl: "{n} Poparcie | {n} Poparcia | {n} Poparcia"}
    icon: vote
    held: true
    local: true
  - id: crown-lots
    name: {en: Lots sold, pl: Sprzedane partie}
    falls: {en: another lot of cargo is for sale, pl: jest do wzięcia nowa partia towaru}
    full: {en: the cargo here is sold out, pl: tutejszy towar jest wyprzedany}
    icon: cargo-crane
    local: true
    goal: 1
  - id: crown-services
    name: {en: Demands met, pl: Spełnione żądania}
    counted:
      en: "{n} point for a demand met | {n} points for demands met"
      pl: "{n} punkt za spełnione żądanie | {n} punkty za spełnione żądania | {n} punktów za spełnione żądania"
    icon: wax-seal
    held: true
  - id: crown-polls
    name: {en: Poll points, pl: Punkty z sondaży}
    counted:
      en: "{n} poll point | {n} poll points"
      pl: "{n} punkt z sondażu | {n} punkty z sondażu | {n} punktów z sondażu"
    icon: podium
    held: true
  - id: crown-verses
    name: {en: Ballad, pl: Ballada}
    counted: {en: "{n} Ballad | {n} Ballads", pl: "{n} Balladę | {n} Ballady | {n} Ballad"}
    icon: banjo
    held: true
    when: {holds: crown-verses}
  - id: crown-bush
    name: {en: Bush votes, pl: Głosy buszu}
    counted:
      en: "{n} Bush vote | {n} Bush votes"
      pl: "{n} głos buszu | {n} głosy buszu | {n} głosów buszu"
    icon: cowboy-boot
    held: true
  - id: crown-mud
    name: {en: Mud, pl: Błoto}
    counted: {en: "{n} Mud", pl: "{n} Błoto | {n} Błota | {n} Błota"}
    icon: splash
    held: true
    danger: true
    when: {holds: crown-mud}
  - {id: crown-landed, name: {en: Landfalls, pl: Lądowania}, icon: passport, held: true, local: true, hidden: true}
  - {id: crown-dirt, name: {en: Mud to throw, pl: Błoto do rzucenia}, icon: splash, held: true, hidden: true}
  - {id: crown-agenda, name: {en: Next meeting, pl: Następny wiec}, icon: public-speaker, hidden: true}
  - {id: crown-heard, name: {en: Audience, pl: Audiencja}, icon: throne-king, held: true, local: true, hidden: true}
  - {id: crown-feted, name: {en: Craving met, pl: Spełnione pragnienie}, icon: party-flags, local: true, hidden: true}
  - {id: crown-cities, name: {en: Cities, pl: Miasta}, icon: crown, held: true, hidden: true}
  # Reached at the seat that wins least without help. The first seat chooses its city last.
  - {id: crown-seat, name: {en: Earlier candidates, pl: Wcześniejsi kandydaci}, icon: crown, hidden: true, goal: [1, 1, 1, 5]}  # four need none
  - id: crown-apples
    name: {en: Apples, pl: Jabłka}
    counted:
      en: "{n} crate of apples | {n} crates of apples"
      pl: "{n} skrzynię jabłek | {n} skrzynie jabłek | {n} skrzyń jabłek"
    icon: shiny-apple
    held: true
    when: {holds: crown-apples}
  - id: crown-ewes
    name: {en: Ewes, pl: Owce}
    counted:
      en: "{n} crate of ewes | {n} crates of ewes"
      pl: "{n} skrzynię owiec | {n} skrzynie owiec | {n} skrzyń owiec"
    icon: sheep
    held: true
    when: {holds: crown-ewes}
  - id: crown-shells
    name: {en: Shells, pl: Pociski}
    counted:
      en: "{n} crate of shells | {n} crates of shells"
      pl: "{n} skrzynię pocisków | {n} skrzynie pocisków | {n} skrzyń pocisków"
    icon: artillery-shell
    held: true
    when: {holds: crown-shells}
  - id: crown-coffee
    name: {en: Coffee, pl: Kawa}
    counted:
      en: "{n} crate of coffee | {n} crates of coffee"
      pl: "{n} skrzynię kawy | {n} skrzynie kawy | {n} skrzyń kawy"
    icon: coffee-beans
    held: true
    when: {holds: crown-coffee}
  - id: crown-batteries
    name: {en: Batteries, pl: Akumulatory}
    counted:
      en: "{n} crate of batteries | {n} crates of batteries"
      pl: "{n} skrzynię akumulatorów | {n} skrzynie akumulatorów | {n} skrzyń akumulatorów"
    icon: car-battery
    held: true
    when: {holds: crown-batteries}
  - id: crown-cores
    name: {en: Cores, pl: Rdzenie}
    counted:
      en: "{n} crate of cores | {n} crates of cores"
      pl: "{n} skrzynię rdzeni | {n} skrzynie rdzeni | {n} skrzyń rdzeni"
    icon: nuclear
    held: true
    when: {holds: crown-cores}

marker:
  - id: crown-pickets
    name: {en: Pickets, pl: Pikieta}
    icon: barricade
    adventure: crown-of-australia
    copies: 6
    flavour:
      en: They will mind a rival's crate for as long as it lasts.
      pl: Chętnie przypilnują skrzyni rywala, póki coś w niej zostanie.
    abilities: [{bonus: charter-cost, by: 1, when: {trails: crown-favour}}]

deed:
  - id: crown-won-over
    name: {en: a candidate has won this ruler over, pl: ktoś już zjednał sobie tutejszego władcę}
    scope: place
  - id: crown-convened
    name: {en: the convention has begun, pl: konwencja się zaczęła}
    scope: game
  - id: crown-donkey
    name: {en: your name heads the ballot paper, pl: twoje nazwisko otwiera kartę do głosowania}
    scope: knight
  - id: crown-overloaded
    name: {en: your next ship will be overloaded, pl: twój następny statek będzie przeciążony}
    scope: knight

story:
  - id: crown-opening
    scene: [convention, official]
    text:
      en: >-
        The crown is the bit off the last drill that ever struck water: nine kilos of steel, with
        real diamonds. It sits on a bar stool in Alice Springs while six delegations glare at it.
        They have tried war, and it used too much fuel. So there will be a monarch, one city one
        vote, and since no city will stand for anybody from the other five, it has to be someone
        of no fixed address. Heads turn towards your table. "There's to be no bribery," says the
        returning officer. "Gifts are another matter." Each delegation has one spare seat on its
        bus. Choose the city where your campaign begins.
      pl: >-
        Koroną jest koronka z ostatniego wiertła, które trafiło na wodę: dziewięć kilo stali
        z prawdziwymi diamentami. Leży na stołku barowym w Alice Springs, a sześć delegacji mierzy
        ją wzrokiem. Wojny już próbowano, za dużo paliła. Będzie więc monarchia, po głosie na
        miasto, a że żadne nie zniesie nikogo z pięciu pozostałych, potrzeba kogoś bez stałego
        adresu. Głowy obracają się ku waszemu stolikowi. „Żadnych łapówek” – zastrzega komisarz
        wyborczy. „Co innego prezenty”. Każda delegacja ma w autobusie jedno wolne miejsce.
        Wybierz miasto, w którym zaczniesz kampanię.
    do:
      - everyone:
          - go-to: {at: city, unless: {either: [{at: destination}, {occupied: true}]}}
          - gain: {fuel: 2}
          - advance: crown-seat
          - when: {reached: crown-seat, unless: {anyone: {deed: crown-donkey}}}
            then: [remember: crown-donkey]

  - id: crown-wet
    scene: [township, rain, official]
    text:
      en: >-
        The Wet arrives, in the sense that a cloud is seen. Overseas the growers have noticed a
        demand, and are planting; at home the shipwrights put out a sign saying that they have never
        had such a year. The returning officer tours the six cities on a bicycle, asking people how
        they would vote if they had to today, and being asked in turn what he has brought them. All
        the candidates say that they pay no attention to that sort of thing, and have him followed.
      pl: >-
        Nadchodzi pora deszczowa, to znaczy ktoś widział chmurę. Za morzem zwietrzono popyt i sieje
        się na potęgę, a w kraju szkutnicy wywieszają tabliczki, że tak dobrego roku nie pamiętają.
        Komisarz wyborczy objeżdża rowerem sześć miast i pyta ludzi, na kogo zagłosowaliby dzisiaj,
        oni zaś pytają, co im przywiózł. Wszyscy kandydaci oświadczają, że takie rzeczy ich nie
        obchodzą, po czym każą go śledzić.
    do: [{when: {knights: 4}, then: [{raise-goal: crown-lots, by: 1}]}, new-ship]

  - id: crown-dry
    scene: [township, dust, crowd]
    text:
      en: >-
        The Dry comes back and the campaign turns ugly. It is put about that one candidate waters
        the gifts and that another was born in Canberra. Babies are now kissed by appointment. On
        the islands, where they have worked out what is going on, they are packing the last of
        the stock and building extensions to their houses. In Alice Springs a man has begun to
        paint a line on the road for the coronation parade, and has asked, not unreasonably, to
        be told soon which direction it will be coming from.
      pl: >-
        Wraca pora sucha i kampania robi się brudna. Krążą słuchy, że ktoś z kandydatów rozcieńcza
        prezenty, a ktoś inny pochodzi z Canberry. Na całowanie niemowląt trzeba się już zapisywać.
        Wyspiarze, którzy pojęli, co się święci, pakują resztki towaru i dobudowują sobie piętra.
        W Alice Springs pewien człowiek zaczął malować na szosie pasy pod orszak koronacyjny
        i prosi, nie bez racji, żeby mu wreszcie powiedzieć, z której strony ten orszak nadjedzie.
    do: [{raise-goal: crown-lots, by: 1}, new-ship]

  - id: crown-balladeer
    scene: [camp, singer]
    text:
      en: >-
        A woman with a three-stringed banjo has been travelling with you for some time, it turns
        out, under the tarpaulin. She is Lorna Bligh, she has made and unmade two mayors, and for
        a consideration she will put you in a ballad. It would go down well in any city. She has
        the tune already, and most of the words; there is a gap where the name goes, and she is
        open about having shown it to your rivals. Or you could tell her something true, if it is
        good enough.
      pl: >-
        Okazuje się, że od pewnego czasu podróżuje z tobą, pod plandeką, kobieta z trzystrunowym
        bandżo. Nazywa się Lorna Bligh, wyniosła i obaliła już dwóch burmistrzów, a za drobną
        opłatą umieści cię w balladzie, która chwyci w każdym mieście. Melodię ma gotową, słowa
        prawie też. Została luka na imię i Lorna nie kryje, że pokazywała ją twoim rywalom.
        Możesz też opowiedzieć jej coś prawdziwego, byle było dość dobre.
    do:
      - choose:
          - id: pay
            label: {en: Buy the gap, pl: Wykup lukę}
            cost: {value: 1}
            bot: {worth: 5}
            do: [advance: crown-verses]
          - id: tell
            label: {en: Tell her the truth, pl: Opowiedz jej prawdę}
            do:
              - test: negotiation
                difficulty: 2
                success: [advance: crown-verses, gain: {xp: 1}]
                failure:
                  - say:
                      en: She says that it needs a dog in it, and goes back under the tarpaulin.
                      pl: Stwierdza, że brakuje w tym psa, i wraca pod plandekę.

ending:
  - id: crown-elected
    scene: [convention, crowd]
    won: true
    name: {en: The Count, pl: Liczenie głosów}
    text:
      en: >-
        There are six votes, and counting them takes two days. Perth votes under protest,
        Melbourne attaches a minority report, and Sydney's ballot has to be sung. At last the
        returning officer climbs on the bar and reads out a name, and there is the silence of
        six delegations each working out what it was promised. The crown is lowered by engine
        hoist. It is far too heavy, and smells of deep, wet rock. Somebody at the back shouts
        "long live", somebody else shouts "we'll see", and for the first time since the Scourge
        the whole country has the same person to blame.
      pl: >-
        Głosów jest sześć, a liczenie trwa dwa dni. Perth głosuje pod protestem, Melbourne dołącza
        zdanie odrębne, kartę z Sydney trzeba odśpiewać. Wreszcie komisarz wchodzi na kontuar
        i odczytuje imię. Zapada cisza, w której sześć delegacji podlicza, co im obiecano. Koronę
        opuszcza się wyciągarką do silników. Jest o wiele za ciężka i pachnie głęboką, mokrą
        skałą. Ktoś z tyłu woła „niech żyje”, ktoś inny „zobaczymy” i po raz pierwszy od końca
        świata cały kraj ma pretensje do tej samej osoby.
  - id: crown-acclaimed
    scene: [township, dawn, crowd]
    won: true
    name: {en: By Acclamation, pl: Przez aklamację}
    text:
      en: >-
        It never comes to a ballot. Convoy after convoy rolls into Alice Springs on the same morning
        with the same face painted on their doors, and any city that arrives after lunch explains
        that it has been in favour all along. The returning officer protests that he has had the
        forms printed. He is carried shoulder high, still protesting, along with the crown, the
        stool and part of the bar. By nightfall there is a flag. By morning there is a tax, and old
        people weep to see it, because it is just like the ones they used to have.
      pl: >-
        Do głosowania w ogóle nie dochodzi. Tego samego ranka do Alice Springs wjeżdża konwój za
        konwojem z tą samą twarzą wymalowaną na drzwiach, a kto przybywa po obiedzie, ten wyjaśnia,
        że od początku był za. Komisarz protestuje, bo wydrukował już formularze. Tłum niesie go na
        ramionach razem z koroną, stołkiem i kawałkiem kontuaru. Wieczorem jest już flaga. Rano jest
        podatek, a starzy ludzie płaczą ze wzruszenia, bo wygląda zupełnie jak te dawne.
  - id: crown-vacant
    scene: [township, dust, official]
    name: {en: The Republic, pl: Republika}
    text:
      en: >-
        On the day of the vote the returning officer calls the candidates' names three times, and
        then goes out and calls them down the road. Nobody has survived the campaign. The six
        delegations, who may keep any presents and now owe nothing to anyone, agree that it has been
        the most successful election in history and that they should hold one every year. The crown
        goes back on its drill. Eleven weeks later, at four hundred metres, it strikes water.
      pl: >-
        W dniu wyborów komisarz trzykrotnie wyczytuje kandydatów, potem wychodzi i woła ich jeszcze
        na szosie. Kampanii nie przeżył nikt. Sześć delegacji, które nie muszą oddawać żadnych
        prezentów i nikomu nie są nic winne, zgodnie uznaje te wybory za najbardziej udane w
        dziejach i postanawia urządzać je co roku. Korona wraca na wiertło. Jedenaście tygodni
        później, na czterystu metrach, trafia na wodę.
