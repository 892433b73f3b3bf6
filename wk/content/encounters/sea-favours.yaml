encounter:
  - id: sea-lightship
    name: {en: The Lightship, pl: Latarniowiec}
    icon: lighthouse
    scene: [open-sea, dusk, ship-trawler]
    when: {at: sea}
    text:
      en: >-
        A lightship, dark, dragging a snapped chain. The keeper lowers his log to you on a string,
        because he has lost his voice.

        "June 3. Chain parted. Kept the light burning.

        "June 9. A ketch saw me, and steered well clear, as one should. Straight on to the Widow
        Rocks. Four.

        "July 20. A ferry. I screamed at them.

        "July 21. Have put the light out.

        "Aug. Hit in the dark by a trawler. Two.

        "Lit or unlit? Somebody tell me. Or tell me where my rocks are. J. Dunstan, nineteen years
        without a loss."
      pl: >-
        Latarniowiec, ciemny, z zerwanym łańcuchem. Latarnik spuszcza ci na sznurku dziennik, bo
        stracił głos.

        „3 czerwca. Łańcuch puścił. Światło utrzymane.

        9 czerwca. Kecz zobaczył mnie i ominął z daleka, jak należy. Prosto na Wdowie Skały. Czworo.

        20 lipca. Prom. Krzyczałem do nich.

        21 lipca. Zgasiłem światło.

        Sierpień. Po ciemku wpadł na mnie trawler. Dwóch.

        Świecić czy nie? Niech mi ktoś powie. Albo niech powie, gdzie są moje skały. J. Dunstan,
        dziewiętnaście lat bez wypadku”.
    do:
      - choose:
          - id: fuel
            label: {en: Fill his lamp, pl: Napełnij mu lampę}
            cost: {fuel: 1}
            do:
              - say:
                  en: >-
                    "Ordered to light," he writes, and shows you, and underlines it. It is somebody
                    else's fault now. The beam shows what lies ahead.
                  pl: >-
                    „Kazano świecić” – pisze, pokazuje ci i podkreśla. Teraz to już cudza wina. Snop
                    światła wydobywa to, co przed tobą.
              - gain: {water: 2}
              - peek: sea
          - id: rocks
            label: {en: Find his rocks, pl: Znajdź mu te skały}
            do:
              - test: survival
                difficulty: 2
                hindered: true
                success:
                  - say:
                      en: >-
                        White water, two miles east. You tow him there. He writes "On station", and
                        lowers you everything that he can lift.
                      pl: >-
                        Kipiel, dwie mile na wschód. Holujesz go tam. Pisze: „Na pozycji” i spuszcza
                        ci wszystko, co zdoła unieść.
                  - gain: {xp: 1, gear: 1}
                failure:
                  - say:
                      en: You find them with your keel. Across the water you see him open the book.
                      pl: Znajdujesz je własnym kilem. Widzisz z daleka, jak otwiera dziennik.
                  - breach: 1
          - id: leave
            label: {en: Leave him to drift, pl: Niech dryfuje}
            do:
              - say:
                  en: He hauls the book back up, and is part of the dark again.
                  pl: Wciąga dziennik z powrotem i znów jest częścią ciemności.
              - add-hazard: hindrance

  - id: sea-wedding
    name: {en: A Captain Is Needed, pl: Potrzebny kapitan}
    icon: linked-rings
    scene: [deck, day, crowd]
    when: {at: sea}
    text:
      en: >-
        Two houseboats lie lashed together, hung with bunting and gun barrels. The Nguyens and
        the Kellys have been sinking each other since before the bride was born, and a wedding
        is meant to end it. But only a captain can marry people at sea, and neither family will
        be married by the other's. They have been waiting nine days for a neutral one. The cake
        has a list to port. Somebody is already putting a book in your hands; it is the manual
        for a bilge pump.
      pl: >-
        Dwie barki mieszkalne stoją burta w burtę, przystrojone chorągiewkami i lufami.
        Rodziny Nguyenów i Kellych topiły się nawzajem, zanim panna młoda przyszła na świat, a ślub
        ma to zakończyć. Tyle że na morzu udziela go kapitan, a żadna rodzina nie uzna kapitana
        tej drugiej. Od dziewięciu dni czekają na kogoś bezstronnego. Tort ma przechył na lewą
        burtę. Ktoś już wciska ci do rąk księgę. To instrukcja pompy zęzowej.
    do:
      - choose:
          - id: officiate
            label: {en: Conduct the service, pl: Udziel ślubu}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You read the part about never running dry. Both mothers weep, and you leave loaded.
                      pl: Czytasz ustęp o tym, żeby nigdy nie pracować na sucho. Obie matki płaczą i pakują ci wałówkę.
                  - gain: {any: 3}
                failure:
                  - say:
                      en: You ask whether anyone objects.
                      pl: Pytasz, czy ktoś zna jakieś przeszkody.
                  - wounds: 2
                  - damage: 1
          - id: gift
            label: {en: Give a present and stay for the food, pl: Daj prezent i zostań na poczęstunku}
            cost: {ammo: 1}
            do:
              - say:
                  en: It was on both lists. You are fed until it stops hurting.
                  pl: Było na obu listach prezentów. Karmią cię, aż przestaje boleć.
              - heal: 3
          - id: decline
            label: {en: Say that you are only a passenger, pl: "Powiedz, że tylko tędy płyniesz"}
            do:
              - say:
                  en: For the first time in thirty years, both families aim at the same thing.
                  pl: Pierwszy raz od trzydziestu lat obie rodziny celują w to samo.
              - damage: 1

  - id: sea-stowaway
    name: {en: The Stowaway, pl: Pasażerka na gapę}
    icon: hidden
    scene: [deck, child]
    when: {at: sea}
    text:
      en: >-
        A letter comes out from under your seat, followed by a hiccup.

        "To who it may concern. The bearer Pip is 25 and a fully qualified engineer. She is NOT the
        Pip who is missing from the tannery. She hardly drinks anything. Her mother knows all about
        it and is not crying. Your fan belt is a disgrace. Signed, The King."
      pl: >-
        Spod twojego siedzenia wysuwa się list, a za nim czknięcie.

        „Do kogo trzeba. Okazicielka Pip ma 25 lat i jest dyplomowanym inżynierem. To NIE ta Pip,
        która zginęła z garbarni. Prawie nic nie pije. Jej mama o wszystkim wie i wcale nie płacze.
        Twój pasek klinowy to wstyd. Podpisano, Król”.
    do:
      - choose:
          - id: hire
            label: {en: Sign her on for the crossing, pl: Zamustruj ją na ten rejs}
            do:
              - say:
                  en: >-
                    She is eleven, and it is all true about the fan belt. On the last night she asks
                    how you spell "sorry", and whether boats take letters.
                  pl: >-
                    Ma jedenaście lat, a z paskiem klinowym to prawda. Ostatniej nocy pyta, jak się
                    pisze „przepraszam” i czy statki biorą listy.
              - lose: {water: 1}
              - repair: 2
              - mend-gear: 1
          - id: return
            label: {en: Take her home, pl: Odwieź ją do domu}
            do:
              - say:
                  en: >-
                    She does not speak to you the whole way. Her mother is on the pier, and has been
                    since dawn. Nobody is going back to the tannery.
                  pl: >-
                    Nie odzywa się do ciebie przez całą drogę. Matka stoi na molo, od świtu. Do
                    garbarni nikt już nie wróci.
              - gain: {any: 3, xp: 2}
              - turn-back
          - id: ignore
            label: {en: Put the seat back down, pl: Opuść siedzenie z powrotem}
            do:
              - say:
                  en: >-
                    In port she is gone, and so is something else. There is a receipt, from the
                    King.
                  pl: >-
                    W porcie już jej nie ma, tak jak paru innych rzeczy. Zostało pokwitowanie, od
                    Króla.
              - lose: {any: 1}

  - id: sea-cruise
    name: {en: The Endless Cruise, pl: Turnus bez końca}
    icon: tropical-fish
    scene: [open-sea, fog, ship-ferry]
    when: {at: sea}
    text:
      en: >-
        Fourteen decks of rust slide out of the haze, playing a cha-cha, and a sheet of paper
        flutters down. It has been rubbed out and written over until it is as soft as cloth.

        GOOD MORNING, PACIFIC DUCHESS! It's Day 9 of your 10-day cruise!

        7.00 Rain-catching with Darren Junior, Lido Deck.

        10.00 Net-mending for fun.

        11.00 Christening, Starlight Lounge. Welcome aboard, little Duty Free!

        12.00 Captain's Buffet (gull).

        2.00 Clay pigeons. Can ANYONE beat Sandra? She has started asking what is over the side.

        4.00 Mr and Mrs Frewin of Deck 6 will be going ashore early. Bring a weight.

        8.00 Farewell Gala. Don't pack yet!

        A reminder that Decks 1 to 4 are closed for cleaning, and that the knocking is the pipes.

        Across the bottom, in a very old man's pencil: "I was the entertainments officer. I only
        meant to let them finish the holiday. Please come up and shoot. Please don't say anything."
      pl: >-
        Z mgiełki wysuwa się czternaście pokładów rdzy, grając cza-czę, a z góry sfruwa kartka. Tyle
        razy ją wycierano i zapisywano, że jest miękka jak szmatka.

        DZIEŃ DOBRY, „KSIĘŻNO PACYFIKU”! Dziś 9. dzień naszego 10-dniowego rejsu!

        7.00 Łapanie deszczówki z Darrenem juniorem, przy basenie.

        10.00 Wesołe łatanie sieci.

        11.00 Chrzciny w Sali Gwiezdnej. Witamy małą Bezcłową!

        12.00 Bufet kapitański (mewa).

        14.00 Rzutki. Czy KTOKOLWIEK pokona Sandrę? Zaczęła pytać, co jest za burtą.

        16.00 Państwo Frewinowie z pokładu 6 schodzą na ląd wcześniej. Prosimy przynieść obciążniki.

        20.00 Bal pożegnalny. Jeszcze się nie pakujemy!

        Przypominamy, że pokłady 1–4 są zamknięte z powodu sprzątania, a to stukanie to rury.

        U dołu, ołówkiem, ręką bardzo starego człowieka: „Byłem tu kaowcem. Chciałem tylko, żeby
        dokończyli urlop. Proszę, wejdź i postrzelaj. Proszę, nic nie mów”.
    do:
      - choose:
          - id: shoot
            label: {en: Enter the tournament, pl: Stań do zawodów}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        You win by one plate. Sandra will be practising for years, and asking
                        nothing. He gives you the prize with both hands.
                      pl: >-
                        Wygrywasz o jeden talerz. Sandra będzie ćwiczyć latami i o nic nie zapyta.
                        Staruszek wręcza ci nagrodę oburącz.
                  - {draw-gear: 1, working: true}
                failure:
                  - say:
                      en: >-
                        "What cabin are you?" Sandra asks, handing you the runner-up's drink. She is
                        looking at your boots.
                      pl: >-
                        „Z której jesteś kabiny?” – pyta Sandra, podając ci napój za drugie miejsce.
                        Patrzy na twoje buty.
                  - gain: {water: 1}
          - id: tell
            label: {en: Tell them the truth, pl: Powiedz im prawdę}
            do:
              - say:
                  en: >-
                    The band plays louder. Six passengers in paper hats walk you behind the funnel.
                    "We know," says one, between blows. "He doesn't know we know."
                  pl: >-
                    Orkiestra gra głośniej. Sześcioro pasażerów w papierowych czapeczkach prowadzi
                    cię za komin. „Wiemy” – mówi ktoś między ciosami. „On nie wie, że wiemy”.
              - wounds: 2
              - gain: {xp: 1}
          - id: wave
            label: {en: Wave as they go by, pl: Pomachaj im na drogę}
            do:
              - say:
                  en: >-
                    They all wave back. Low down, behind the portholes of Deck 3, so does something
                    else. Then the wake hits.
                  pl: >-
                    Wszyscy odmachują. Nisko, za bulajami pokładu 3, macha też coś jeszcze. Potem
                    uderza kilwater.
              - damage: 1

  - id: sea-wayfinder
    name: {en: The Wayfinder, pl: Nawigatorka}
    icon: wood-canoe
    scene: [open-sea, night, canoe]
    when: {at: sea}
    text:
      en: >-
        The double canoe comes up out of the dark with no light and no sound but water. The woman at
        the oar is singing under her breath: the names of stars, in the order that they rise. She
        does not stop to greet you. She fits it in between them.

        She is Sina Faleolo, nineteen nights out of Savai'i. The whole way is in the song, and in
        her, and in one other person, her nephew, who is lying on the mats with a fish hook through
        his palm and a red line up to his elbow. She has been teaching him since he was four. There
        was nobody else who wanted to learn.

        She cannot leave the oar, or sleep, or she will lose her place. For three nights she has
        watched the line climb.

        The boy's lips are moving. He is one star behind.
      pl: >-
        Dwukadłubowa łódź wynurza się z ciemności bez światła i bez głosu, słychać tylko wodę.
        Kobieta przy wiośle śpiewa półgłosem imiona gwiazd, w kolejności, w jakiej wschodzą. Nie
        przerywa, żeby się przywitać. Mieści powitanie między nimi.

        To Sina Faleolo, dziewiętnaście nocy od Savai’i. Cała droga jest w pieśni, w niej samej i w
        jeszcze jednej osobie: w siostrzeńcu, który leży na matach z haczykiem w dłoni i czerwoną
        pręgą po łokieć. Uczy go, odkąd skończył cztery lata. Nikt inny nie chciał.

        Nie może puścić wiosła ani zasnąć, bo zgubi miejsce. Od trzech nocy patrzy, jak pręga się
        wspina.

        Chłopak porusza ustami. Spóźnia się o jedną gwiazdę.
    do:
      - choose:
          - id: dose
            label: {en: Hand over medicine, pl: Oddaj leki}
            cost: {meds: 1}
            do:
              - say:
                  en: >-
                    Towards dawn he catches up. She lets him have the song, and lays your palm on
                    the hull until you can feel an island in it.
                  pl: >-
                    Nad ranem ją dogania. Sina oddaje mu pieśń i przykłada twoją dłoń do burty, aż
                    poczujesz w niej wyspę.
              - gain: {xp: 1}
              - peek: sea
          - id: lance
            label: {en: Open the wound and clean it, pl: Otwórz i oczyść ranę}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The barb comes out. She sings you a verse that is not on her way, about a
                        place that is on yours.
                      pl: >-
                        Zadzior wychodzi. Sina śpiewa ci zwrotkę, która nie leży na jej drodze, o
                        miejscu, które leży na twojej.
                  - gain: {water: 2, xp: 1}
                  - rumour: 1
                failure:
                  - say:
                      en: >-
                        He jerks, and the dirty blade goes into you. But it is draining. She has not
                        missed a star.
                      pl: >-
                        Chłopak się szarpie i brudne ostrze wchodzi w ciebie. Ale ropa schodzi. Sina
                        nie zgubiła ani jednej gwiazdy.
                  - contamination: 2
          - id: birds
            label: {en: Do it as the birds taught you, pl: "Zrób to tak, jak uczyły ptaki"}
            when: {deed: eight-hundred-tongues-pupil}
            secret: true
            do:
              - say:
                  en: >-
                    You find that you are muttering too: clamp, swab, like this. The words of dead
                    women cross on the deck, and the boy lives.
                  pl: >-
                    Łapiesz się na tym, że też mruczysz: zacisk, gazik, o tak. Na pokładzie splatają
                    się słowa dawno zmarłych kobiet, a chłopak będzie żył.
              - gain: {water: 2, xp: 1}
              - rumour: 1
          - id: sorry
            label: {en: Say that you cannot help, pl: Rozłóż ręce}
            do:
              - say:
                  en: >-
                    You hear the two voices for a long time, and then the one. You forget to steer.
                  pl: Długo słyszysz dwa głosy, a potem jeden. Zapominasz o sterze.
              - lose: {water: 1}

  - id: sea-dolphins
    name: {en: The Veterans, pl: Weterani}
    icon: dolphin
    scene: [open-sea, day, dolphins]
    aquatic: true
    when: {at: sea}
    text:
      en: >-
        Five dolphins, in navy harness. The old one rolls to show you a strap grown into her flesh.
        The young one holds a mine against your hull. They wait.
      pl: >-
        Pięć delfinów w wojskowych uprzężach. Stara samica pokazuje pas wrośnięty w ciało. Młody
        trzyma minę przy twoim kadłubie. Czekają.
    do:
      - choose:
          - id: cut
            label: {en: Get in and cut the strap, pl: Wejdź do wody i przetnij pas}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It comes out like a root. She screams, once. Later something is left on your
                        deck, with a diver's hand still in the strap.
                      pl: >-
                        Wychodzi jak korzeń. Samica krzyczy, raz. Później znajdujesz coś na
                        pokładzie, z dłonią nurka wciąż w pasku.
                  - {draw-gear: 1, working: true, aquatic: true}
                failure:
                  - say: {en: "She flinches. Behind you: clank.", pl: "Drgnęła. Za tobą: stuk."}
                  - breach: 1
          - id: feed
            label: {en: Empty the larder over the side, pl: Wyrzuć im zapasy za burtę}
            do:
              - say:
                  en: >-
                    They eat it all. They are still smiling; they cannot help it. The young one
                    drops you the detonator.
                  pl: >-
                    Zjadają wszystko. Wciąż się uśmiechają; inaczej nie umieją. Młody rzuca ci
                    zapalnik.
              - lose: {any: 2}
              - gain: {ammo: 1}

  - id: sea-burial
    name: {en: The Last Passenger, pl: Ostatni pasażer}
    icon: coffin
    scene: [doldrums, dawn, rowboat]
    when: {at: sea}
    text:
      en: >-
        An old woman in a black hat is rowing in circles with a fridge in tow. Her husband is
        in it. Len wanted to be buried at sea, and she has pushed him under three times, but
        the seals are excellent. "He was the same at parties," she says. "Would not go." She
        has packed him with his tools and his best bottle, and she has a long row home. She
        would be obliged if you could think of something.
      pl: >-
        Staruszka w czarnym kapeluszu wiosłuje w kółko, holując lodówkę. W lodówce leży jej mąż.
        Len chciał mieć morski pogrzeb, więc już trzy razy wpychała go pod wodę, ale uszczelki
        są pierwszorzędne. „Na imieninach było to samo” – mówi. „Nie i nie wyjdzie”. Włożyła mu
        do środka narzędzia i najlepszą butelkę, a do domu ma kawał drogi. Byłaby zobowiązana,
        gdyby dało się coś wymyślić.
    do:
      - choose:
          - id: salute
            label: {en: Fire a salute, pl: Oddaj salwę honorową}
            cost: {ammo: 1}
            do:
              - say:
                  en: You aim low. Len goes down with full honours, and she gives you the sandwiches.
                  pl: Celujesz nisko. Len odchodzi z honorami, a ty dostajesz kanapki ze stypy.
              - gain: {xp: 1}
              - heal: 1
          - id: ballast
            label: {en: Give him something heavy, pl: Daj mu coś ciężkiego na drogę}
            cost: {gear: 1}
            do:
              - say:
                  en: That does it. She says he always wanted one, and that you had better have his pills.
                  pl: Pomaga. Wdowa mówi, że zawsze o takim marzył, i oddaje ci jego tabletki.
              - gain: {meds: 3}
          - id: savo
            label: {en: Sink it the way they do on Savo, pl: "Zatop ją tak, jak to robią na Savo"}
            when: {deed: thursdays-war-namesake}
            secret: true
            do:
              - say:
                  en: >-
                    You know more than most about how a fridge goes down. There is a drain plug at
                    the back. Len leaves level, with the little light on, and she gives you his
                    pills.
                  pl: >-
                    O tonących lodówkach wiesz więcej niż inni. Z tyłu jest korek spustowy. Len
                    odchodzi równo, z zapaloną lampką, a wdowa oddaje ci jego tabletki.
              - gain: {meds: 2}
          - id: tow
            label: {en: Offer to take him further out, pl: "Obiecaj, że wywieziesz go dalej"}
            do:
              - say:
                  en: Once she is out of sight, you open the door. The tools are good. Len has not kept.
                  pl: Gdy łódka znika z oczu, otwierasz drzwiczki. Narzędzia trzymają się dobrze. Len gorzej.
              - draw-gear: 1
              - contamination: 2

  - id: sea-forecast
    name: {en: The Shipping Forecast, pl: Prognoza dla żeglugi}
    icon: radio-tower
    scene: [open-sea, rain, buoy]
    when: {at: sea}
    text:
      en: >-
        A buoy is talking to itself, in a beautiful voice.

        "Timor, Arafura: south-east four, rain later. Good. Carpentaria: light airs, snow. Probably.
        Coral Sea: I used to have an instrument for this. Bass, Bight, Leeuwin: is anyone there?
        Losing its identity. Issued every six hours for sixty years. No replies. Moderate, becoming
        poor. Vessel to the north of me: I have a locker, and a siren. Was I right? Was I ever
        right?"
      pl: >-
        Boja mówi do siebie pięknym głosem.

        „Timor, Arafura: południowo-wschodni cztery, później deszcz. Widzialność dobra. Karpentaria:
        słaby wiatr, śnieg. Chyba. Morze Koralowe: miałam do tego kiedyś przyrząd. Bass, Zatoka,
        Leeuwin: jest tam kto? Niż się wypełnia. Nadawane co sześć godzin od sześćdziesięciu lat.
        Bez odpowiedzi. Umiarkowana, przechodząca w słabą. Jednostka na północ ode mnie: mam schowek
        i mam syrenę. Sprawdziło się? Czy kiedykolwiek się sprawdziło?”
    do:
      - choose:
          - id: mend
            label: {en: Rig it a new barometer, pl: Skleć jej nowy barometr}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "One thousand and four. Falling. Oh, it's falling, I can feel it." It tells
                        you exactly where not to be.
                      pl: >-
                        „Tysiąc cztery. Spada. Och, spada, czuję to”. Dokładnie wyjaśnia ci, gdzie
                        lepiej nie być.
                  - gain: {xp: 1, water: 1}
                  - peek: sea
                failure:
                  - say:
                      en: >-
                        "Not that hatch. Warning of hatch. Imminent."
                      pl: „Nie ta klapa. Ostrzeżenie przed klapą. Natychmiastowe”.
                  - radiation: 1
          - id: lie
            label: {en: Admire the snow, pl: Pochwal śnieg}
            do:
              - say:
                  en: >-
                    "Good. Good. Very good." The locker opens. Behind you it is already routing a
                    convoy round the drifts.
                  pl: >-
                    „Dobra. Dobra. Bardzo dobra”. Schowek się otwiera. Za twoją rufą boja już
                    prowadzi jakiś konwój dookoła zasp.
              - gain: {any: 2}
              - add-hazard: sea-die
          - id: envelope
            label: {en: Read it next month's weather, pl: Przeczytaj jej pogodę na przyszły miesiąc}
            when: {deed: early-warning-courier}
            secret: true
            do:
              - say:
                  en: >-
                    It repeats each line after you, in a whisper. For thirty days it is going to be
                    right. It opens the locker without being asked.
                  pl: >-
                    Powtarza za tobą szeptem każdą linijkę. Przez trzydzieści dni będzie miała
                    rację. Schowek otwiera nieproszona.
              - gain: {any: 2}
              - clear-hazards
          - id: silence
            label: {en: Say nothing, pl: Milcz}
            do:
              - say:
                  en: >-
                    "Poor," it says. "Very poor." The siren starts, and far off, something turns.
                  pl: „Słaba” – mówi. „Bardzo słaba”. Rusza syrena, a daleko stąd coś zawraca.
              - threat: 1
