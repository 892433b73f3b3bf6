story:
  - id: depths-tasmania
    scene: [lighthouse, rain, matriarch]
    text:
      en: >-
        The station at Low Head is kept by Miss Arkwright, whose family were told to stay until
        relieved. She has one page of the manual, framed. It begins: "Congratulations on choosing
        the LINESMAN self-feeding cable maintenance organism. It will clear your line of anchors,
        wrecks and unauthorised structures." You think about six harbours, all built since. As you
        read, something long settles across the channel outside. There are tons of armoured cable in
        the shed, and she cannot release them to anyone but her relief.
      pl: >-
        Stacji w Low Head pilnuje panna Arkwright, której rodzinie kazano czekać na zmiennika. Ma
        jedną kartę instrukcji, oprawioną w ramkę. Zaczyna się tak: „Gratulujemy wyboru samożywnego
        organizmu konserwacyjnego MONTER. Oczyści on Państwa kabel z kotwic, wraków i samowoli
        budowlanych”. Myślisz o sześciu portach, które zbudowano później. Tymczasem coś długiego
        układa się w poprzek toru wodnego. W szopie leżą tony zbrojonego kabla, ale panna Arkwright
        może je wydać tylko zmiennikowi.
    do:
      - remove-figure: depths-station-tasmania
      - {advance: depths-scrap, by: 2}
      - choose:
          - id: relieve
            label: {en: Tell her that you are her relief, pl: "Powiedz, że przychodzisz ją zmienić"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        She hands you the keys, looks at the sea for a while, and asks whether your
                        ship needs a signaller.
                      pl: >-
                        Oddaje klucze, patrzy chwilę na morze i pyta, czy na twoim statku nie trzeba
                        sygnalistki.
                  - advance: depths-scrap
                  - advance: depths-crew
                failure:
                  - say:
                      en: >-
                        You do not know the password. She lets you have the offcuts, and counts
                        them.
                      pl: Nie znasz hasła. Pozwala ci zabrać ścinki i wszystkie przelicza.
          - id: drag
            label:
              en: Drag a drum out through the back wall
              pl: Wyciągnij bęben przez tylną ścianę
            do:
              - say:
                  en: She enters it in the log as weather.
                  pl: Zapisuje to w dzienniku jako zjawisko pogodowe.
              - advance: depths-scrap
              - damage: 1

  - id: depths-zealand
    scene: [new-zealand, official]
    text:
      en: >-
        At Cable Bay the New Commonwealth has had its page typed out in triplicate. It is the
        troubleshooting chart. "If current is restored after a long outage, your LINESMAN will
        assume a fault, and inspect the whole loop. To call it to a particular spot, ring a ship's
        bell under water." The officer in charge, Hinewai Parata, would sooner it were dealt with in
        your waters than in hers, and has signed out some steel. There is more in the bonded store,
        on which duty is owing, and a tentacle has just closed the bay behind you.
      pl: >-
        W Cable Bay Nowa Wspólnota przepisała swoją kartę w trzech egzemplarzach. To tabela usterek.
        „Po przywróceniu zasilania MONTER uzna, że doszło do awarii, i skontroluje całą pętlę. Aby
        wezwać go w określone miejsce, należy uderzyć pod wodą w dzwon okrętowy”. Komendantka
        Hinewai Parata woli, żeby załatwić to na waszych wodach niż na jej, więc wydaje ci trochę
        stali. Więcej leży w składzie celnym, nieoclone. Za twoimi plecami macka właśnie zamyka
        wyjście z zatoki.
    do:
      - remove-figure: depths-station-zealand
      - {advance: depths-scrap, by: 2}
      - choose:
          - id: duty
            label: {en: Pay the duty on the rest, pl: Zapłać cło za resztę}
            cost: {value: 2}
            bot: {worth: 6}
            do: [{advance: depths-scrap, by: 2}]
          - id: ballast
            label: {en: Get it reclassified as ballast, pl: Przekwalifikuj stal na balast}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Your calculations prove that the ship would fall over without it. Parata
                        checks them, and stamps them anyway.
                      pl: >-
                        Z twoich obliczeń wynika, że bez niej statek się przewróci. Parata sprawdza
                        je i mimo to przybija pieczątkę.
                  - {advance: depths-scrap, by: 2}
                failure:
                  - say:
                      en: She finds the slip in the second line. There is a fee for checking.
                      pl: Znajduje błąd w drugiej linijce. Sprawdzenie jest płatne.
                  - lose: {any: 1}

  - id: depths-solomons
    scene: [solomon-islands, day, child, child]
    text:
      en: >-
        Fifty warships lay in Ironbottom Sound, across the cable, until the kraken tidied them onto
        the beach. Selwyn Maetia runs a school in one and a bakery in another, and uses your page to
        teach reading. The children chant it for you: "Your LINESMAN cannot stop until its work is
        accepted. Always thank your LINESMAN." You may have any destroyer that nobody is living in.
        The best plate is on the one with the ammunition still aboard. Offshore, an arm rises and
        begins directing traffic.
      pl: >-
        W cieśninie Ironbottom leżało na kablu pięćdziesiąt okrętów, dopóki kraken nie uprzątnął ich
        na plażę. Selwyn Maetia prowadzi w jednym szkołę, w drugim piekarnię, a na twojej karcie
        uczy czytać. Dzieci recytują chórem: „MONTER nie może przerwać pracy, póki nie zostanie
        odebrana. Zawsze dziękuj MONTEROWI”. Możesz wziąć każdy niszczyciel, w którym nikt nie
        mieszka. Najlepsze blachy ma ten, z którego nie wyjęto amunicji. Na redzie wynurza się ramię
        i zaczyna kierować ruchem.
    do:
      - remove-figure: depths-station-solomons
      - {advance: depths-scrap, by: 2}
      - choose:
          - id: magazine
            label: {en: Cut into the loaded one, pl: Potnij ten z amunicją}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You use a hand saw, with the teacher pouring water on it. The class watches
                        from the next island.
                      pl: >-
                        Tniesz ręczną piłą, a polewać ją pozwalasz nauczycielowi. Klasa ogląda to z
                        sąsiedniej wyspy.
                  - {advance: depths-scrap, by: 2}
                  - gain: {ammo: 2}
                failure:
                  - say:
                      en: Some of the plate arrives at the tug well ahead of you.
                      pl: Część blachy dociera na przystań znacznie wcześniej niż ty.
                  - advance: depths-scrap
                  - wounds: 3
          - id: lesson
            label: {en: Give the class a talk on Australia, pl: Opowiedz klasie o Australii}
            do:
              - say:
                  en: >-
                    They take up a collection for you, and the baker's daughter comes along to help.
                  pl: Dzieci urządzają dla ciebie zbiórkę, a córka piekarza jedzie pomagać.
              - advance: depths-crew
              - gain: {water: 2}

  - id: depths-guinea
    scene: [village, day, elder, water-tank]
    text:
      en: >-
        The hatchery at Madang has a steel tank with a small rubber ring still hanging in it. Old
        Kila Wari fed the kraken here when it was the size of a hat. He called it Pikinini, and it
        could undo any jar. He gives you the page on care and handling, which he knows by heart, and
        the tank, which he no longer needs. Out in the passage it has laid an arm across the way,
        and he tuts at it. Then he asks what you mean to do when you find it, and waits.
      pl: >-
        W wylęgarni w Madang stoi stalowy zbiornik, w którym wciąż wisi gumowe kółko do zabawy.
        Stary Kila Wari karmił tu krakena, gdy ten był wielkości kapelusza. Wołał na niego Pikinini
        i nie znał słoika, którego mały by nie odkręcił. Daje ci kartę o pielęgnacji, bo zna ją na
        pamięć, i zbiornik, bo już go nie potrzebuje. Na widok ramienia zagradzającego cieśninę
        cmoka z naganą. Potem pyta, co zamierzasz zrobić, kiedy go znajdziesz, i czeka.
    do:
      - remove-figure: depths-station-guinea
      - {advance: depths-scrap, by: 3}
      - choose:
          - id: gently
            label:
              en: Say that you will try talking first
              pl: Powiedz, że najpierw spróbujesz rozmowy
            do:
              - say:
                  en: >-
                    He taps a rhythm on your wrist until you have it. It means dinner, and well
                    done.
                  pl: >-
                    Wystukuje ci na nadgarstku rytm, aż go zapamiętasz. Znaczy „obiad” i „dobra
                    robota”.
              - {advance: depths-signal, by: 2}
          - id: quickly
            label: {en: Say that you will make it quick, pl: "Powiedz, że zrobisz to szybko"}
            do:
              - say:
                  en: He is silent for a long time. Then he touches a place behind his own left eye.
                  pl: Długo milczy. Potem dotyka palcem miejsca za własnym lewym okiem.
              - remember: depths-soft-spot

  - id: depths-trash
    scene: [control-room, official]
    text:
      en: >-
        The cable company's head office floated in years ago, eleven storeys, on its side. A caste
        called Customer Service lives there and keeps the old observances. You take a number. After
        some hours of a man humming the same eight bars at you, you are told that your kraken is
        important to them, and given the page headed "Closing a Ticket". They throw in the filing
        cabinets. The lift would be worth more, but for that you would need to speak to a
        supervisor, who is kept in the basement. Your way home, they regret, is experiencing a
        tentacle.
      pl: >-
        Centrala spółki kablowej przydryfowała tu przed laty: jedenaście pięter, na boku. Mieszka w
        niej kasta zwana Obsługą Klienta i pielęgnuje dawne obrzędy. Bierzesz numerek. Po kilku
        godzinach, przez które jakiś człowiek nuci ci te same osiem taktów, słyszysz, że twój kraken
        jest dla nich ważny, i dostajesz kartę „Zamykanie zgłoszenia”. Dorzucają szafy na akta.
        Winda byłaby warta więcej, ale o tym trzeba rozmawiać z kierownikiem, którego trzymają w
        piwnicy. Na trasie powrotnej występuje macka, za co przepraszają.
    do:
      - remove-figure: depths-station-trash
      - {advance: depths-scrap, by: 3}
      - choose:
          - id: supervisor
            label: {en: Ask for the supervisor, pl: Poproś kierownika}
            do:
              - fight:
                  type: mutant
                  figure: mutant
                  health: 3
                  attack: melee
                  dice: [green, white]
                  parley: 2
                  rewards: {xp: 2}
                  defeated: [{advance: depths-scrap, by: 2}]
                name: {en: The Supervisor, pl: Kierownik}
                icon: tie
          - id: survey
            label: {en: Fill in the satisfaction survey, pl: Wypełnij ankietę satysfakcji}
            do: [gain: {fuel: 1, meds: 1}]

  - id: depths-repeater
    scene: [vault, machine]
    text:
      en: >-
        The cable comes ashore here under a door with no handle, which opens. Inside, a teleprinter
        has been taking the kraken's reports for sixty years, and the paper has filled three rooms.
        You wade to the live end. DAY 21,904. LINE CLEAR. PLEASE ACKNOWLEDGE. DAY 21,905. LINE CLEAR.
        HAVE I DONE SOMETHING WRONG. The page that you came for is taped to the lid. While you are
        peeling it off, the keys begin to move: SOMEONE IS IN THE OFFICE. ROAD CLOSED FOR YOUR
        SAFETY. IS THAT YOU, FOREMAN?
      pl: >-
        Kabel wychodzi tu na ląd pod drzwiami bez klamki, które same się otwierają. W środku
        dalekopis od sześćdziesięciu lat przyjmuje raporty krakena i papier wypełnił już trzy
        pokoje. Brniesz do świeżego końca. DZIEŃ 21 904. LINIA CZYSTA. PROSZĘ POTWIERDZIĆ. DZIEŃ
        21 905. LINIA CZYSTA. CZY ZROBIŁEM COŚ ŹLE. Karta, której szukasz, jest przyklejona do
        pokrywy. Gdy ją odrywasz, klawisze ożywają: KTOŚ JEST W BIURZE. SZLAK ZAMKNIĘTY DLA PAŃSTWA
        BEZPIECZEŃSTWA. CZY TO PAN, BRYGADZISTO?
    do:
      - remove-figure: depths-station-x
      - {advance: depths-scrap, by: 2}
      - choose:
          - id: foreman
            label: {en: "Type YES, TAKE A BREAK", pl: "Wystukaj: TAK, ZRÓB PRZERWĘ"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: The keys are still for a long time. Then they type WHAT IS THAT.
                      pl: "Klawisze długo milczą. Potem piszą: CO TO JEST."
                  - {advance: depths-hunger, by: -2}
                  - advance: depths-signal
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: FOREMAN CANNOT SPELL, it replies, and puts the line voltage through the keys.
                      pl: BRYGADZISTA ROBI BŁĘDY, odpowiada i puszcza w klawisze napięcie z linii.
                  - wounds: 2
          - id: unplug
            label: {en: Pull the plug and strip the office, pl: Wyrwij wtyczkę i ogołoć biuro}
            do:
              - say:
                  en: It has got as far as HELL. You will never know whether there was an O.
                  pl: Zdążył napisać DO WI. Wolisz myśleć, że chodziło o widzenie.
              - {advance: depths-scrap, by: 2}
              - {draw-gear: 1, working: true, aquatic: true}

  - id: depths-superintendent
    scene: [parlour, official]
    text:
      en: >-
        Superintendent Dacre of the Coast Telegraph has come a long way to see you, and has read the
        page twice. So it was the current that woke it. He threw that switch himself; there was a
        band. He has given nineteen years to getting six cities to speak to one another, and if this
        gets out they will tear up the line and go back to rumour. The Telegraph has a reserve of
        steel poles, he says, looking at his hat. Ivy Lum has the whole story written out, ready to
        send to all stations. Her finger is on the key.
      pl: >-
        Nadinspektor Dacre z Telegrafu Wybrzeża przebył długą drogę, żeby się z tobą zobaczyć, i
        czyta kartę dwa razy. A więc to prąd go obudził. Dacre sam przełożył wajchę; grała
        orkiestra. Dziewiętnaście lat życia poświęcił na to, by sześć miast zaczęło ze sobą
        rozmawiać, a jeśli rzecz się wyda, zerwą linię i wrócą do plotek. Telegraf ma zapas
        stalowych słupów, dodaje, patrząc w kapelusz. Ivy Lum spisała już całą historię dla
        wszystkich stacji. Trzyma palec na kluczu.
    do:
      - choose:
          - id: hush
            label: {en: Take the poles and say nothing, pl: Weź słupy i milcz}
            do:
              - say:
                  en: Ivy folds the message very small and puts it in her shoe.
                  pl: Ivy składa depeszę w kosteczkę i chowa ją do buta.
              - remember: depths-hushed
              - {advance: depths-scrap, by: 2}
          - id: tell
            label: {en: Let her send it, pl: Pozwól jej nadać}
            do:
              - say:
                  en: >-
                    By evening he has no job, and you have a volunteer who used to think it was the
                    wrath of God.
                  pl: >-
                    Wieczorem on nie ma posady, a ty masz ochotnika, który dotąd sądził, że to gniew
                    boży.
              - remember: depths-told
              - advance: depths-crew
        party: true
