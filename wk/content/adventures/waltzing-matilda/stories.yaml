story:
  - id: matilda-opening
    scene: [billabong, dusk, singer, campfire]
    text:
      en: >-
        Old Christina has a tune, a zither and no words. She camps wherever there is standing water,
        and has been waiting forty years for somebody to do something worth singing. "Not heroics,"
        she says. "I've had heroics. I want things that happened." She will make a verse of every
        yarn that you bring her, and she has named the day for a concert. The difficulty is Sir
        Desmond Macalister, who holds a paper for everything between the ranges and the sea, and
        takes the view that whatever happens on his land is his. He has three troopers, when he can
        spare them. They are known by number, having been issued that way.
      pl: >-
        Stara Christina ma melodię, cytrę i ani słowa tekstu. Obozuje wszędzie, gdzie stoi woda, i
        od czterdziestu lat czeka, aż ktoś zrobi coś wartego śpiewania. „Byle nie bohaterstwo” –
        mówi. „Bohaterstwo już miałam. Chcę rzeczy, które się zdarzyły”. Z każdej przyniesionej
        historii ułoży zwrotkę, a dzień koncertu już wyznaczyła. Kłopot w tym, że sir Desmond
        Macalister ma papier na wszystko między górami a morzem i uważa, że co się zdarzy na jego
        ziemi, to jego. Ma też trzech konnych, o ile akurat nie są zajęci. Znani są z numerów, bo
        tak ich wydano z magazynu.

  - id: matilda-wire
    scene: [billabong, glare, roadblock]
    text:
      en: >-
        By the time that word reaches you, there are five strands of barbed wire round the billabong
        and a sign charging a shilling to look at it. The ducks have been branded. Sir Desmond has
        ridden home to enter it in his book, and will be out again directly for the next. Christina
        has put the zither on her head and walked off through the scrub, following the birds. You
        will know the new camp by the smoke, and by the same eight bars, over and over.
      pl: >-
        Zanim wieść do ciebie dociera, starorzecze otacza pięć rzędów drutu kolczastego i tablica,
        że za patrzenie płaci się szylinga. Kaczki ocechowano. Sir Desmond pojechał do domu wpisać
        je do księgi i zaraz wyruszy po następne. Christina położyła sobie cytrę na głowie i poszła
        przez busz za ptakami. Nowy obóz poznasz po dymie i po tych samych ośmiu taktach, granych w
        kółko.
    do: [remember: matilda-fenced]

  - id: matilda-sir
    scene: [squatter]
    text:
      en: >-
        Sir Desmond rides the last thoroughbred in Australia, at a walk, because it is thirty-four.
        He informs you that you are standing on his dust. Close to, he is a thin old man with a coil
        of wire on his saddle, who has fenced eleven thousand square miles and not had a visitor
        since the spring before last. He keeps a flask, and a file on you. He seems unsure which to
        get out.
      pl: >-
        Sir Desmond dosiada ostatniego folbluta w Australii, stępa, bo koń ma trzydzieści cztery
        lata. Oznajmia, że stoisz na jego kurzu. Z bliska to chudy starzec ze zwojem drutu u siodła,
        który ogrodził jedenaście tysięcy mil kwadratowych i od zaprzeszłej wiosny nie miał gościa.
        Wozi ze sobą piersiówkę oraz twoją teczkę. Chyba nie wie, którą wyjąć.
    do:
      - choose:
          - id: yarn
            label: {en: Spend a yarn on him, pl: Poświęć mu jedną historię}
            when: {holds: matilda-swag}
            do:
              - say:
                  en: He laughs until he has to be held on, and gives the whole force a day off.
                  pl: Śmieje się tak, że trzeba go trzymać w siodle, i daje całej policji wolne.
              - {advance: matilda-swag, by: -1}
              - remember: matilda-guest
              - {put-figure: matilda-squatter, on: {space: l8}}
              - remove-figure: matilda-one
              - remove-figure: matilda-two
              - remove-figure: matilda-three
            bot: {worth: 0}
          - id: gate
            label:
              en: Mention a gate left open at Dagworth
              pl: Napomknij o otwartej bramie w Dagworth
            do:
              - test: negotiation
                difficulty: 1
                success:
                  - say:
                      en: He goes white, and the thoroughbred breaks into a stroll.
                      pl: Blednie, a folblut zrywa się do spaceru.
                  - remember: matilda-guest
                  - {put-figure: matilda-squatter, on: {space: l8}}
                failure:
                  - say:
                      en: He has the gate with him. There is a fee for wasting his time.
                      pl: Bramę ma przy sobie. Za marnowanie jego czasu jest opłata.
                  - lose: {any: 1}

  - id: matilda-bailed-up
    scene: [dusk, trooper]
    text:
      en: >-
        The trooper has the sun behind him, having ridden round you to arrange it. He has reason to
        believe, he says, that you are carrying incidents, occurrences and anecdotes, the property
        of Sir Desmond Macalister, and he would like to see what you have in that bag. Anything that
        he takes down in his notebook will come out so dull that it can never be told again. He
        licks the pencil.
      pl: >-
        Konny ma słońce za plecami, bo specjalnie cię w tym celu objechał. Ma podstawy sądzić, mówi,
        że przewozisz zajścia, zdarzenia i anegdoty stanowiące własność sir Desmonda Macalistera, i
        chciałby zajrzeć do tego worka. Wszystko, co zapisze w notesie, wyjdzie tak nudno, że nigdy
        więcej nie da się tego opowiedzieć. Ślini ołówek.
    do:
      - {when: {figure: matilda-one}, then: [remove-figure: matilda-one]}
      - {when: {figure: matilda-two}, then: [remove-figure: matilda-two]}
      - {when: {figure: matilda-three}, then: [remove-figure: matilda-three]}
      - choose:
          - id: fine
            label: {en: Settle it on the spot, pl: Załatw to od ręki}
            cost: {value: 3}
            bot: {worth: 8}
          - id: fight
            label:
              en: "Resist: lose 3 yarns if you don't beat him"
              pl: "Staw opór: bez wygranej tracisz 3 historie"
            do:
              - fight:
                  type: human
                  figure: trooper
                  health: 3
                  attack: ranged
                  dice: [green, white]
                  rewards: {ammo: 1, xp: 1}
                  defeated: [remember: matilda-brawler]
                  survives: [{advance: matilda-swag, by: -3}]
                name: {en: Trooper, pl: Konny}
                icon: horse-head
            bot: {worth: 8}
          - id: water
            label: {en: Jump in the water and stay under, pl: Skocz do wody i się nie wynurzaj}
            when: {either: [at: coast, figure: matilda-billabong], unless: {deed: matilda-ghost}}
            cost: {wounds: 3}
            do:
              - say:
                  en: He watches the bubbles stop, and takes off his hat. Your reed is behind him.
                  pl: >-
                    Patrzy, jak ustają bąbelki, i zdejmuje kapelusz. Twoja trzcinka sterczy tuż za
                    nim.
              - remember: matilda-ghost
            bot: {worth: 6}
          - id: statement
            label: {en: "Make a statement: lose 2 yarns", pl: "Złóż zeznanie: tracisz 2 historie"}
            do: [{advance: matilda-swag, by: -2}]
            bot: {worth: 1}

  - id: matilda-swaggie
    scene: [glare, traveller]
    text:
      en: >-
        Another swagman is coming the other way, and by custom you both stop, though there is no
        shade. This one has corks round his hat and nothing above the brim. He has been everywhere,
        and thought little of it. For a drink he will tell you the one thing that ever surprised
        him, and you can pass it off as your own. Or he knows of a job going. Or he can tell the
        police that he saw you, somewhere else.
      pl: >-
        Z przeciwka nadchodzi inny włóczęga i zwyczaj każe przystanąć, choć nie ma cienia. Ten ma
        korki wokół ronda, a powyżej ronda nic. Był wszędzie i nigdzie mu się nie podobało. Za łyk
        czegoś opowie ci jedyną rzecz, która go w życiu zdziwiła, i możesz ją podawać za swoją. Wie
        też o pewnej robocie. Albo może zeznać policji, że cię widział, gdzie indziej.
    do:
      - choose:
          - id: drink
            label: {en: "Stand him a drink, for 1 yarn", pl: Napój go w zamian za 1 historię}
            cost: {water: 1}
            do: [advance: matilda-swag]
            bot: {worth: 5}
          - id: alibi
            label: {en: Have him mislead the troopers, pl: Niech zmyli konnych}
            when: {holds: matilda-swag, unless: {option: "law:sundowner"}}
            do: [remove-figure: matilda-one, remove-figure: matilda-two]
            bot: {worth: 2}
          - id: job
            label:
              en: "Hear about the job: a new land goal"
              pl: "Spytaj o robotę: nowy cel lądowy"
            do: [deal: matilda-land]

  - id: matilda-deckhand
    scene: [deck, night, fisher]
    text:
      en: >-
        The deckhand has a tattoo for every port, and as some of the ports have since moved she has
        had arrows added. On the night watch she offers you the tour. The left arm is all lies, she
        says, but saleable, and you can have one for a tot of something. The right arm is unfinished
        business: things that she meant to go back and do, with bearings, if you are looking for an
        occupation.
      pl: >-
        Dziewczyna z załogi ma tatuaż z każdego portu, a że niektóre porty od tamtej pory się
        przeniosły, kazała dorobić strzałki. Na nocnej wachcie proponuje ci zwiedzanie. Lewa ręka to
        same łgarstwa, mówi, ale chodliwe, i jedno odstąpi za kapkę czegoś. Prawa to sprawy
        niezałatwione: rzeczy, po które miała wrócić, z namiarami, gdyby brakowało ci zajęcia.
    do:
      - choose:
          - id: left
            label: {en: "The left arm, for 1 yarn", pl: "Lewa ręka: 1 historia"}
            cost: {meds: 1}
            do: [advance: matilda-swag]
            bot: {worth: 5}
          - id: right
            label: {en: "The right arm: a new sea goal", pl: "Prawa ręka: nowy cel morski"}
            do: [deal: matilda-sea]

ending:
  - id: matilda-sung
    scene: [concert, dawn, crowd]
    won: true
    name: {en: Everybody Knows the Chorus, pl: Refren znają wszyscy}
    text:
      en: >-
        It is a shearer who goes first, by accident, and then it is everybody, with the frogs.
        Christina stops playing and just listens. Within a month it is in Cairns, within a year in
        Trash City, with a verse about a kangaroo that has nothing to do with you. It is sung at
        weddings and before fights. Sir Desmond obtains an order forbidding it on his land, and the
        troopers sent to post the notices are heard, far off across the plain, whistling.
      pl: >-
        Pierwszy wyrywa się jakiś postrzygacz, niechcący, a potem śpiewają już wszyscy, razem z
        żabami. Christina przestaje grać i tylko słucha. Po miesiącu pieśń jest w Cairns, po roku w
        Mieście Śmieci, ze zwrotką o kangurze, która nie ma z tobą nic wspólnego. Śpiewa się ją na
        weselach i przed bójkami. Sir Desmond wyrabia sobie zakaz wykonywania jej na swoich
        gruntach, a konnych wysłanych z obwieszczeniami słychać z daleka, jak gwiżdżą.

  - id: matilda-haunting
    scene: [billabong, fog, singer]
    won: true
    name: {en: Posthumous, pl: Pośmiertnie}
    text:
      en: >-
        It is a good song, but what makes it is the drowning. The police report is quite clear, and
        Christina sees no reason to spoil it merely because the deceased keeps dropping in and
        eating her damper. She puts it at the end, slow. Grown men have to go and look at the
        horses. People begin leaving bottles by the water for the ghost, and the ghost, who passes
        that way about twice a year, has come to rely on it.
      pl: >-
        Pieśń jest dobra, ale całą robotę robi utonięcie. Raport policji nie pozostawia wątpliwości,
        a Christina nie widzi powodu, by go psuć tylko dlatego, że zwłoki co rusz wpadają z wizytą i
        wyjadają jej podpłomyki. Daje to na koniec, powoli. Dorośli mężczyźni muszą wyjść zajrzeć do
        koni. Ludzie zaczynają zostawiać nad wodą butelki dla ducha, a duch, który bywa w okolicy ze
        dwa razy do roku, zdążył się przyzwyczaić.

  - id: matilda-moved-on
    scene: [billabong, dawn, trooper]
    name: {en: Move Along, pl: Proszę się rozejść}
    text:
      en: >-
        Christina sings every verse, and it is the best thing that anyone there has ever heard. A
        few lips move. Then it is light, and there are sheep to see to, and a trooper is going round
        taking names; people fold their blankets without looking at one another. Sir Desmond fences
        the spot. He is the only one who got all the words, having had them taken down, and on
        winter nights at Dagworth, with the shutters closed, he sings it very softly to the horse.
      pl: >-
        Christina śpiewa wszystkie zwrotki i nikt z obecnych nie słyszał w życiu nic lepszego. Tu i
        ówdzie ktoś porusza ustami. Potem robi się jasno, owce czekają, a konny chodzi i spisuje
        nazwiska; ludzie składają koce, nie patrząc na siebie. Sir Desmond grodzi to miejsce. Tylko
        on zna całe słowa, bo kazał je zaprotokołować, i w zimowe noce w Dagworth, przy zamkniętych
        okiennicach, śpiewa je cichutko koniowi.

  - id: matilda-hummed
    scene: [salt-lake, glare, singer]
    name: {en: "Something, Something", pl: "La, la, coś tam"}
    text:
      en: >-
        The water shrinks to a plate of cracked mud, and Christina packs the zither. It is a good
        tune, she says, as far as that goes. There is only the stretch, lasting to the end, where
        the singer has to hum and look meaningful. It has a small vogue among bullock drivers, who
        fill the gap with words of their own, and it is in that form that it is eventually banned.
        Nobody connects it with you. On the whole this is a mercy.
      pl: >-
        Z wody zostaje talerz spękanego błota i Christina pakuje cytrę. Melodia jest dobra, mówi, co
        do tego nie ma sporu. Jest tylko taki kawałek, aż do samego końca, w którym trzeba mruczeć i
        robić znaczącą minę. Pieśń zyskuje pewne wzięcie u woźniców, którzy wypełniają lukę własnymi
        słowami, i w tej właśnie postaci zostaje w końcu zakazana. Nikt jej z tobą nie kojarzy. W
        sumie to szczęście.

  - id: matilda-ripples
    scene: [billabong, night, campfire]
    name: {en: An Instrumental, pl: Utwór bez słów}
    text:
      en: >-
        Christina keeps the billy on until it has boiled dry three times. A trooper brings her a
        blanket roll that was found beside the track, and stands about while she undoes it. There is
        a spoon inside, and a sock, and nothing that rhymes. She plays the tune that night without
        singing, a little slower than usual. The trooper asks what it is called. She says that it
        was going to be named after somebody.
      pl: >-
        Christina trzyma kociołek na ogniu, aż trzy razy się wygotuje. Konny przynosi jej zrolowany
        koc znaleziony przy szlaku i przestępuje z nogi na nogę, kiedy ona go rozwija. W środku jest
        łyżka, skarpeta i nic do rymu. Tej nocy gra melodię bez słów, trochę wolniej niż zwykle.
        Konny pyta o tytuł. Odpowiada, że miała się nazywać po kimś.
