destination-card:
  - id: lost-property
    destination: trash-city
    name: {en: Lost Property, pl: Biuro rzeczy znalezionych}
    icon: rolling-suitcase
    scene: [trash-city, day, crates]
    description:
      en: >-
        Lost it? We've got it! Gloves, nine million. Keys, don't ask. Nobody throws out this much on
        purpose! Finders find, Keepers keep, Weepers weep, and the rest of you are Losers. Have your
        ticket ready.
      pl: >-
        Zginęło? Jest u nas! Rękawiczki: dziewięć milionów. Klucze: nie pytaj. Tyle nikt nie wyrzuca
        naumyślnie! Znalazcy znajdują, Szatniarze wieszają, Płaczki płaczą, a cała reszta to Gapy.
        Prosimy przygotować numerek.
    glance: lost-property-glance
    choices:
      - id: minor
        label: {en: Answer the announcement, pl: Zgłoś się po komunikacie}
        story: lost-property-minor
      - id: carousel
        label: {en: Ride the baggage carousel, pl: Wjedź na taśmie do sortowni}
        story: lost-property-carousel
      - id: weepers
        label: {en: Bring the Weepers something, pl: Zanieś coś Płaczkom}
        story: lost-property-weepers
        when:
          either:
            - {deed: lost-property-box}
            - {carries: [cursed-coin, captains-cap, keg-of-rum]}

deed:
  - id: lost-property-box
    name: {en: you signed for the shoebox, pl: masz pudełko po butach}

  - id: lost-property-kevin
    name: {en: you signed for Kevin, pl: Kevina wydano za twoim pokwitowaniem}
    afterword:
      en: >-
        Kevin learns to swim, to swear and to be late. He sends you a drawing every Christmas, a
        little outside the lines.
      pl: >-
        Kevin uczy się pływać, kląć i spóźniać. Co Gwiazdkę przysyła ci rysunek, trochę wyjeżdżający
        za linie.

  - id: lost-property-wept
    name: {en: the Weepers taught you their trade, pl: znasz fach Płaczek}
    afterword:
      en: When you pass a lost glove, you give it its minute.
      pl: Kiedy mijasz zgubioną rękawiczkę, poświęcasz jej należną minutę.

special:
  - id: unaccompanied-minor
    number: 28
    name: {en: Unaccompanied Minor, pl: Dziecko bez opieki}
    icon: bear-face
    abilities:
      - {bonus: exploration, by: 1}
      - on: city
        when: {space: perth}
        may: true
        do:
          - say:
              en: >-
                The house is gone, but the lemon tree is there. He stands under it for a while. Then
                he takes off the label, shakes your hand and says that he can manage from here.
              pl: >-
                Domu nie ma, ale drzewko cytrynowe rośnie. Stoi pod nim dłuższą chwilę. Potem
                zdejmuje z szyi plakietkę, podaje ci rękę i mówi, że dalej już trafi sam.
          - gain: {xp: 2}
          - lose-special: unaccompanied-minor
    flavour:
      en: Kevin is sixty-one and has never been outside. He notices everything. Are we there yet?
      pl: >-
        Kevin ma sześćdziesiąt jeden lat i nigdy nie był na dworze. Zauważa wszystko. Daleko
        jeszcze?

story:
  - id: lost-property-glance
    scene: [official, crowd]
    text:
      en: >-
        "LOSER! Live one! Gangway!" Bells. Shoulders. A mile of umbrellas. Counter. "Name? Spell it.
        Wait." The Head Keeper pedals off, pedals back. "Aisle 900, shelf 6. One shoebox. It all
        washes up here, it's the currents. Storage is two tins."

        Your name's on the lid. So is the one that only your mother used. Something slides, inside.
        You know what. You know where you were standing when you let go of it.
      pl: >-
        „GAPA! Żywa! Z drogi!” Dzwony. Ramiona. Mila parasoli. Lada. „Nazwisko? Przeliterować.
        Czekać”. Starszy Szatniarz odjeżdża rowerem, przyjeżdża rowerem. „Rząd 900, półka 6. Pudełko
        po butach, sztuk jeden. Wszystko tu spływa, takie prądy. Składowe dwie puszki”.

        Na wieczku twoje imię. I to drugie, którego używała tylko matka. W środku coś się przesuwa.
        Wiesz co. Wiesz, w którym miejscu wypadło ci z ręki.
    do:
      - choose:
          - id: sign
            label: {en: Sign for it, pl: Pokwituj odbiór}
            do:
              - say:
                  en: >-
                    There is a charge for storage. You look inside once, somewhere private. It is
                    smaller than you remembered, and the mend has held.
                  pl: >-
                    Za przechowanie należy się opłata. Zaglądasz do środka raz, na osobności. Jest
                    mniejsze niż we wspomnieniach, a cerowanie wciąż trzyma.
              - remember: lost-property-box
              - gain: {xp: 1}
              - lose: {any: 2}
          - id: deny
            label: {en: Say that yours was a bigger box, pl: "Powiedz, że twoje pudełko było większe"}
            do:
              - say:
                  en: >-
                    He looks at you for a long moment, and fetches a bigger one, with something more
                    useful in it. The shoebox goes back on the bicycle. You sleep badly.
                  pl: >-
                    Patrzy na ciebie długo, po czym przynosi większe, z czymś bardziej przydatnym
                    w środku. Pudełko po butach odjeżdża na bagażniku. Tej nocy źle śpisz.
              - draw-gear: 1
              - wounds: 1

  - id: lost-property-minor
    scene: [hall, striplight, elder]
    text:
      en: >-
        "Bing bong! Would the party meeting Kevin come to the desk! Hourly call! Item: Kevin. Age on
        label: seven. Bound for: Gran, Perth. Last instruction: wait just there. Condition: good.
        Beard: grey. Colouring book: finished. Raised by the Keepers, dusted daily, we'd love to see
        him go. Terms! Describe the property, convincingly. Or prove the label wrong. No browsing!"

        The item has stood up. It has terribly good manners.

        "Are you from Gran?"
      pl: >-
        „Dzyń, dzyń! Osoba odbierająca Kevina proszona do informacji! Komunikat cogodzinny! Pozycja:
        Kevin. Wiek na plakietce: siedem. Port docelowy: babcia, Perth. Ostatnie polecenie: chwilkę
        tu zaczekać. Stan: dobry. Broda: siwa. Kolorowanka: skończona. Chowany przez Szatniarzy,
        odkurzany codziennie, wydamy z radością. Warunki! Opisać zgubę, przekonująco. Albo wykazać
        błąd w ewidencji. Nie macać!”

        Pozycja wstała z krzesła. Jest straszliwie grzeczna.

        „Czy ty jesteś od babci?”
    do:
      - choose:
          - id: yes-gran
            label: {en: Say that Gran sent you, pl: "Powiedz, że przysyła cię babcia"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Distinguishing marks?" You say that he has been very good. The Keeper's
                        chin trembles, and down comes the stamp. On the quay Kevin says, "I know
                        she's dead. But thank you."
                      pl: >-
                        „Znaki szczególne?” Mówisz, że był bardzo grzeczny. Szatniarzowi drży broda
                        i pieczątka opada. Na nabrzeżu Kevin mówi: „Ja wiem, że ona nie żyje. Ale
                        dziękuję”.
                  - remember: lost-property-kevin
                  - take-special: unaccompanied-minor
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: >-
                        There is a password. It was the name of his rabbit. The fine for a false
                        claim is nothing beside the way that he says "That's all right," and sits
                        down again.
                      pl: >-
                        Jest hasło. To imię jego królika. Grzywna za fałszywe zgłoszenie to nic
                        w porównaniu z tym, jak Kevin mówi „nie szkodzi” i siada z powrotem.
                  - lose: {any: 2}
          - id: record
            label: {en: Get at the airline's computer, pl: Dobierz się do komputera linii lotniczej}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        You change his age. The machine thinks, declares him an adult and prints
                        fifty-four years of meal vouchers, which the Keepers honour. He asks if he
                        might still have a lift.
                      pl: >-
                        Poprawiasz mu wiek. Maszyna myśli, uznaje go za dorosłego i drukuje kupony
                        na posiłki za pięćdziesiąt cztery lata, a Szatniarze je honorują. Kevin
                        pyta, czy mimo wszystko go podwieziesz.
                  - remember: lost-property-kevin
                  - take-special: unaccompanied-minor
                  - gain: {water: 2, meds: 2}
                failure:
                  - say:
                      en: >-
                        The printer chatters and produces a label. It has your name on it. Kind,
                        strong hands sit you down next to Kevin, who offers you the less worn of his
                        crayons.
                      pl: >-
                        Drukarka terkocze i wypluwa plakietkę. Z twoim imieniem. Życzliwe, silne
                        ręce sadzają cię obok Kevina, który odstępuje ci mniej zużytą ze swoich
                        kredek.
                  - lost

  - id: lost-property-carousel
    scene: [warehouse, child]
    text:
      en: >-
        "Halves? Halves! Pim, Finder, third class, no class by Friday if I don't find something. Lie
        down. Feet first. Carousel Four, now departing, never stopped, mind the flaps! Nine
        kilometres of belt. Last day's luggage, the lot, never shelved. Left: suitcases. Right:
        suitcases. Two tins each, unopened, five with wheels. Why's nobody had it? Traffic, twelve
        o'clock. Yellow. Steel. That's the Handler. Watch, he's got a parcel. He's reading it.
        FRAGILE. And… there it goes. Lovely arm. Try not to look fragile."
      pl: >-
        „Pół na pół? Stoi! Pim, Znalazczyni trzeciej klasy, od piątku żadnej, jak czegoś nie znajdę.
        Kładź się. Nogami do przodu. Taśma numer cztery, odjazd, nigdy nie stanęła, uwaga na
        kurtynę! Dziewięć kilometrów. Bagaż z ostatniego dnia, komplet, niespisany. Z lewej:
        walizki. Z prawej: walizki. Dwie puszki sztuka, z kółkami pięć. Czemu nikt nie wziął? Obiekt
        na dwunastej. Żółty. Stalowy. To Bagażowy. Patrz, ma paczkę. Czyta. OSTROŻNIE. I… poszła w
        mur. Co za ramię. Postaraj się nie wyglądać krucho”.
    do:
      - choose:
          - id: eye
            label: {en: Shoot out its scanner, pl: Przestrzel mu skaner}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Unable to read, it treats everything with the greatest care. It sets you
                        down in Oversize, among the golf clubs and gun cases, and pats you. Pim will
                        make Keeper for this.
                      pl: >-
                        Nie mogąc czytać, obchodzi się ze wszystkim nadzwyczaj delikatnie. Odstawia
                        cię do ponadwymiarowych, między kije golfowe i futerały na broń,
                        i poklepuje. Pim dostanie za to awans.
                  - gain: {ammo: 2, gear: 1}
                  - draw-gear: 1
                    working: true
                failure: [story: lost-property-handler]
          - id: grab
            label: {en: Grab a case and roll off, pl: Złap pierwszą walizkę i zeskocz}
            do:
              - roll:
                  - up-to: 3
                    do: [story: lost-property-handler]
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            Somebody was going somewhere warm, with a great many pills and a new
                            hat. Pim takes the hat and the case. She reads out the name on the tag,
                            once, as Finders do.
                          pl: >-
                            Ktoś wybierał się w ciepłe kraje, z mnóstwem tabletek i nowym
                            kapeluszem. Pim bierze kapelusz i walizkę. Odczytuje na głos nazwisko
                            z przywieszki, jeden raz, jak każe zwyczaj Znalazców.
                      - gain: {meds: 2, gear: 1}

  - id: lost-property-handler
    scene: [warehouse, alarm, robot]
    text:
      en: >-
        The belt forks. Pim goes left, towards daylight and Arrivals, and you go right. A red line
        passes over you from head to foot and back again, looking for a tag. The Handler has spent
        half a century alone in the dark with things that do not belong to it, and has never yet had
        one that moved. It weighs you. It measures you against a small steel frame, into which you
        clearly will not fit. Then it flexes its three fingers, one at a time, and prepares to make
        you fit.
      pl: >-
        Taśma się rozwidla. Pim jedzie w lewo, ku światłu i hali przylotów, a ty w prawo. Czerwona
        kreska przesuwa się po tobie od stóp do głów i z powrotem, szukając przywieszki. Bagażowy
        spędził pół wieku sam w ciemności z cudzymi rzeczami, ale takiej, która się rusza, jeszcze
        nie miał. Waży cię. Przymierza do małej stalowej ramki, w której ewidentnie się nie
        mieścisz. Potem rozprostowuje po kolei trzy palce i zabiera się do tego, żeby cię zmieścić.
    do:
      - fight:
          type: machine
          figure: robot
          health: 4
          attack: melee
          dice: [green, green, green]
          rewards: {gear: 2, xp: 2}
          defeated:
            - say:
                en: >-
                  The arm sags, and every belt in the building runs forward at once. You ride out on
                  the crest of eleven thousand suitcases, into a hall full of sobbing Keepers.
                pl: >-
                  Ramię opada i wszystkie taśmy w budynku ruszają naraz. Wyjeżdżasz na grzbiecie
                  fali jedenastu tysięcy walizek, prosto w tłum szlochających ze szczęścia
                  Szatniarzy.
          survives:
            - say:
                en: >-
                  You come out through the flaps on your side, wrapped in cling film, with a handle
                  missing. You go round three times before Pim recognises you.
                pl: >-
                  Wyjeżdżasz zza kurtyny bokiem, w folii i z urwaną rączką. Robisz trzy okrążenia,
                  zanim Pim cię rozpoznaje.
            - break-gear: 1
        name: {en: The Handler, pl: Bagażowy}
        icon: mechanical-arm

  - id: lost-property-weepers
    scene: [parlour, matriarch]
    text:
      en: >-
        "Weepers! Bottom caste, old smoking room, mind the damp! Gloves wept for, a minute each, no
        waiting! Girls, look sharp, it's an owner! A live one!"

        The door shuts. First quiet since the quay. The eldest runs a thumb over your keepsake.
        "Heavy. Lot on this. Who was it?"

        You tell her. All of it. The bit you leave out, too. Thirty gloves go down.

        "Right. Two services. Removal: quick, clean, it's gone, no returns. Or Carrying: we show you
        how. Slower. Customer does own crying."
      pl: >-
        „Płaczki! Najniższa kasta, dawna palarnia, uwaga, mokro! Opłakiwanie rękawiczek, minuta
        sztuka, bez kolejki! Dziewczyny, ruchy, ktoś z właścicieli! Na żywo!”

        Drzwi się zamykają. Pierwsza cisza od nabrzeża. Najstarsza przeciąga kciukiem po twojej
        pamiątce. „Ciężkie. Dużo na tym jest. Kto to był?”

        Opowiadasz. Wszystko. Także ten kawałek, który zawsze pomijasz. Trzydzieści rękawiczek idzie
        na bok.

        „Dobra. Usługi są dwie. Zdjęcie: szybko, czysto, przepada, zwrotów nie ma. Albo Noszenie:
        pokażemy jak. Trwa dłużej. Płacz we własnym zakresie”.
    do:
      - choose:
          - id: carry
            label: {en: Do your own crying, pl: Płacz osobiście}
            do:
              - lose: {water: 1}
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It is much like setting a bone, and takes until dawn. The eldest corrects
                        your breathing once or twice. When you stand up it all weighs the same, but
                        it has a handle.
                      pl: >-
                        Przypomina to nastawianie kości i trwa do świtu. Najstarsza raz czy dwa
                        poprawia ci oddech. Kiedy wstajesz, wszystko waży tyle samo, ale ma teraz
                        uchwyt.
                  - remember: lost-property-wept
                  - upgrade
                failure:
                  - say:
                      en: >-
                        You get as far as the worst part and make a joke. The Weepers nod; it is
                        often that way the first time. They give you a glove to practise on.
                      pl: >-
                        Dochodzisz do najgorszego miejsca i obracasz je w żart. Płaczki kiwają
                        głowami; za pierwszym razem często tak bywa. Dają ci rękawiczkę, do ćwiczeń.
                  - remember: lost-property-wept
                  - gain: {xp: 1}
          - id: leave
            label: {en: Let them take it, pl: Niech to zdejmą}
            do:
              - say:
                  en: >-
                    They howl for an hour, in parts. You leave feeling ten years younger, and wonder
                    on the stairs why you have been carrying this odd little thing about.
                  pl: >-
                    Zawodzą przez godzinę, na głosy. Wychodzisz, jakby ubyło ci dziesięć lat, i na
                    schodach zastanawiasz się, po co właściwie nosisz ze sobą ten dziwny drobiazg.
              - heal: 4
              - cure: 1
              - forget: lost-property-box
