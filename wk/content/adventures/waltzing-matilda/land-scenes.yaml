# What waits at each land goal. The goal is met however it goes, as a mishap is a yarn too.
story:
  - id: matilda-jumbuck-scene
    scene: [scrub, sheep]
    text:
      en: >-
        You take it for a haystack until it coughs. Six years of fleece have closed over its eyes
        and over everything that it has brushed against since: a gatepost, a wren's nest with the
        wren at home, something with a handle. It waits, side on, to see what sort of fool you are.
      pl: >-
        Bierzesz ją za stóg siana, dopóki nie kaszlnie. Sześcioletnie runo zarosło jej oczy i
        wszystko, o co się przez ten czas otarła: słupek od bramy, gniazdo z lokatorem, coś z
        rączką. Stoi bokiem i czeka, aż się okaże, z jakim durniem ma do czynienia.
    do:
      - choose:
          - id: shear
            label:
              en: Throw it and shear it, for 1 more yarn
              pl: Powal ją i ostrzyż, o 1 historię więcej
            bot: {worth: 7}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: A small, furious animal walks out of the side. You go through the rest.
                      pl: Bokiem wychodzi małe, wściekłe zwierzę. Resztę przeszukujesz.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - {draw-gear: 1, working: true}
                failure:
                  - say:
                      en: You are carried two miles, partly inside it.
                      pl: Niesie cię trzy kilometry, częściowo w środku.
                  - wounds: 2
          - id: lure
            label:
              en: Coax it into your tucker bag, for the concert
              pl: Zwab ją do worka, przyda się na koncercie
            when: {unless: {deed: matilda-beast}}
            cost: {water: 1}
            bot: {worth: 6}
            do:
              - say:
                  en: >-
                    It drinks, climbs in, and at the sight of a distant uniform begins to paw the
                    ground.
                  pl: Pije, włazi do środka, a na widok munduru w oddali zaczyna grzebać racicą.
              - remember: matilda-beast
          - id: handle
            label: {en: Pull on the handle and run, pl: Szarpnij za rączkę i uciekaj}
            bot: {worth: 2}
            do: [draw-gear: 1]

  - id: matilda-mail-scene
    scene: [homestead, matriarch, child]
    text:
      en: >-
        The whole station lines up by height. Most of it is seed catalogues. The last letter is for
        old Mrs Okafor, who is blind, from a son who went to the coast nineteen years ago, and she
        asks you to read it out. It is not from the son. It is from his landlord, it is two lines
        long, and it encloses a bill for the burial. She has her face turned up, and has folded her
        hands.
      pl: >-
        Cała farma ustawia się według wzrostu. Przeważają katalogi nasion. Ostatni list jest do
        starej, niewidomej pani Okafor, od syna, który dziewiętnaście lat temu wyjechał na wybrzeże.
        Prosi, żeby przeczytać na głos. List nie jest od syna, tylko od jego gospodarza, ma dwie
        linijki i załączony rachunek za pogrzeb. Pani Okafor unosi twarz i splata dłonie.
    do:
      - choose:
          - id: bill
            label:
              en: Tell her the truth, and pay the bill yourself
              pl: Powiedz prawdę i zapłać rachunek z własnej kieszeni
            cost: {value: 2}
            bot: {worth: 7}
            do:
              - say:
                  en: >-
                    You sit with her until dark. The station will come to hear your song, every one
                    of them, and she gives you what he left behind.
                  pl: >-
                    Siedzisz z nią do zmroku. Cała farma przyjedzie posłuchać waszej pieśni, a ty
                    dostajesz to, co po nim zostało.
              - {advance: matilda-voices, by: 1}
              - {draw-gear: 1, working: true}
          - id: invent
            label:
              en: Read her four pages that aren't there, for 1 more yarn
              pl: Przeczytaj cztery strony, których nie ma, o 1 historię więcej
            bot: {worth: 6}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "He never could spell," she says at the end, and holds on to your sleeve.
                        "Thank you. Was it quick?"
                      pl: >-
                        „Nigdy nie umiał tak ładnie pisać” – mówi na koniec i przytrzymuje cię za
                        rękaw. „Dziękuję. Długo się męczył?”
                  - advance: matilda-swag
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: You give him the wrong name on page two. She goes indoors.
                      pl: Na drugiej stronie mylisz jego imię. Pani Okafor wraca do domu.

  - id: matilda-ice-scene
    scene: [bar, crowd]
    text:
      en: >-
        What is left would go in a matchbox. The publican lays it on a saucer, and forty miners take
        off their hats. A child asks if it is alive. There is one glass of gin in the district, and
        about a minute in which to settle who gets it.
      pl: >-
        To, co zostało, zmieściłoby się w pudełku od zapałek. Karczmarka kładzie to na spodku, a
        czterdziestu górników zdejmuje kapelusze. Jakieś dziecko pyta, czy to żyje. W całej okolicy
        jest jedna szklanka dżinu i mniej więcej minuta na ustalenie, komu się należy.
    do:
      - choose:
          - id: fridge
            label:
              en: Show them how to make more, for 1 more yarn
              pl: Pokaż, jak zrobić więcej, o 1 historię więcej
            bot: {worth: 6}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The cupboard where they keep the boots turns out to be a refrigerator. You
                        are paid in boots, and what was under them.
                      pl: >-
                        Szafka na buty okazuje się lodówką. Płacą ci butami i tym, co pod nimi
                        leżało.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - gain: {fuel: 1}
                failure:
                  - say: {en: It makes a green gas instead., pl: Zamiast lodu wychodzi zielony gaz.}
                  - contamination: 1
          - id: publican
            label:
              en: Give it to the publican, if she will run the concert's bar
              pl: Oddaj lód karczmarce, jeśli poprowadzi bar na koncercie
            when: {unless: {deed: matilda-bar}}
            bot: {worth: 6}
            do:
              - say:
                  en: She listens to it clink. She will bring both barrels.
                  pl: Słucha, jak dzwoni o szkło. Przywiezie obie beczki.
              - remember: matilda-bar
          - id: raffle
            label: {en: Raffle it, pl: Puść go na loterię}
            bot: {worth: 2}
            do: [gain: {fuel: 2, ammo: 1}]

  - id: matilda-opal-scene
    scene: [cave, blue-glow]
    text:
      en: >-
        Ten feet down, the candle finds a thread of green fire in the wall, and the thread is the
        edge of a tooth. There is a whole sea lizard in there, turned to opal. The roof is held up
        by a billiard cue.
      pl: >-
        Trzy metry pod ziemią świeca wyławia ze ściany nitkę zielonego ognia, a nitka okazuje się
        krawędzią zęba. Siedzi tam cały morski jaszczur, zamieniony w opal. Strop trzyma się na kiju
        bilardowym.
    do:
      - choose:
          - id: dig
            label:
              en: Dig out the jaw, for 1 more yarn
              pl: Wykop szczękę, o 1 historię więcej
            bot: {worth: 7}
            do:
              - test: survival
                difficulty: 1
                success:
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - say:
                      en: It comes away whole. Behind it is the neck. The cue has begun to tick.
                      pl: Wychodzi w całości. Za nią widać szyję. Kij zaczyna trzeszczeć.
                  - choose:
                      - id: neck
                        label:
                          en: Go on for the neck, and another yarn
                          pl: Kop dalej, po szyję i następną historię
                        bot: {worth: 5}
                        do:
                          - test: survival
                            difficulty: 3
                            success:
                              - say:
                                  en: >-
                                    You come up with eleven feet of rainbow, and the hill sits down
                                    behind you.
                                  pl: Wynosisz trzy metry tęczy, a wzgórze siada tuż za tobą.
                              - advance: matilda-swag
                              - gain: {xp: 1}
                              - gain: {fuel: 2}
                            failure:
                              - say: {en: They find you by your boots., pl: Znajdują cię po butach.}
                              - wounds: 3
                      - id: up
                        label: {en: Climb out while there is an out, pl: "Wyjdź, póki jest którędy"}
                        bot: {worth: 2}
                failure: [wounds: 2]
          - id: tools
            label:
              en: Take the last digger's tools and go
              pl: Zabierz narzędzia poprzednika i wyjdź
            bot: {worth: 3}
            do: [{draw-gear: 1, working: true}]

  - id: matilda-snow-scene
    scene: [summit, night, matriarch]
    text:
      en: >-
        It starts a little after midnight, without a sound. It is grey, and there is about a cupful.
        An old couple have climbed up here every winter for thirty years in case of this, and now he
        has fallen asleep, and she can't wake him, and his lips are the wrong colour. She asks you,
        quite calmly, whether that is it.
      pl: >-
        Zaczyna się tuż po północy, bez jednego dźwięku. Jest szary i starczyłoby go na kubek. Para
        staruszków wspina się tu co zimę od trzydziestu lat, na wszelki wypadek, a teraz on zasnął,
        ona nie może go dobudzić i usta ma nie tego koloru. Pyta cię, całkiem spokojnie, czy to
        właśnie to.
    do:
      - choose:
          - id: fire
            label: {en: Burn your Fuel to warm them, pl: "Spal Paliwo, żeby ich ogrzać"}
            cost: {fuel: 2}
            bot: {worth: 7}
            do:
              - say:
                  en: >-
                    It melts the snow, but he lives. They will be at the concert, and won't be
                    needing the climbing kit.
                  pl: >-
                    Śnieg topnieje, ale staruszek żyje. Będą na koncercie, a sprzęt w góry już im
                    się nie przyda.
              - {advance: matilda-voices, by: 1}
              - {draw-gear: 1, working: true}
          - id: wake
            label:
              en: Bring him round in time to see it, for 1 more yarn
              pl: Ocuć go, póki pada, o 1 historię więcej
            bot: {worth: 6}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        He looks for a long while. "I thought it would be bigger," he says, and puts
                        out his tongue.
                      pl: Patrzy długo. „Myślałem, że będzie większy” – mówi i wystawia język.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - gain: {water: 2}
                failure:
                  - say:
                      en: >-
                        He wakes at dawn, in your coat, having missed it. She tells him that it was
                        white.
                      pl: >-
                        Budzi się o świcie, w twojej kurtce, już po wszystkim. Ona mówi mu, że był
                        biały.
                  - wounds: 1

  - id: matilda-tent-scene
    scene: [highway, dusk, matriarch, tent]
    text:
      en: >-
        Boom, goes the drum. "WHO'LL take a glove? Three rounds with Nanna Doyle, and a purse if you
        can say your name after!" Boom. Nanna Doyle finishes her row and puts the needles through
        the ball. The drummer, between booms, mentions that he hasn't been paid since Easter.
      pl: >-
        Bum, robi bęben. „KTO chętny? Trzy starcia z Babcią Doyle i sakiewka, jeśli potem podasz
        własne imię!” Bum. Babcia Doyle kończy rządek i wbija druty w kłębek. Dobosz między jednym
        bum a drugim nadmienia, że od Wielkanocy nie widział wypłaty.
    do:
      - choose:
          - id: box
            label:
              en: Go the three rounds, for 1 more yarn
              pl: Wytrzymaj trzy starcia, o 1 historię więcej
            bot: {worth: 7}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You get your name nearly right. She shows you what you did wrong, and
                        measures you for a jumper.
                      pl: >-
                        Imię podajesz prawie bezbłędnie. Babcia pokazuje, co było źle, i bierze
                        miarę na sweter.
                  - advance: matilda-swag
                  - gain: {xp: 2, fuel: 2}
                  - wounds: 1
                failure:
                  - say: {en: You are told that it was a left., pl: Podobno to był lewy.}
                  - wounds: 2
          - id: drummer
            label: {en: Hire the drummer for the concert, pl: Najmij dobosza na koncert}
            when: {unless: {deed: matilda-band}}
            cost: {value: 1}
            bot: {worth: 6}
            do:
              - say:
                  en: He knows one rhythm, and a cousin with a cornet.
                  pl: Zna jeden rytm oraz kuzyna z kornetem.
              - remember: matilda-band
          - id: dive
            label:
              en: Take a dive in the first, and bet on it
              pl: Padnij w pierwszym starciu i postaw na to
            bot: {worth: 2}
            do: [gain: {ammo: 1, meds: 1}]

  - id: matilda-rim-scene
    scene: [crater, night]
    text:
      en: >-
        After dark the whole bowl lights up, a soft swimming-pool blue, and you can see the street
        plan. Here and there on the glass are the shadows of people waiting for a bus. Towards
        three, you notice that one shop down there still has its shutter closed and locked.
      pl: >-
        Po zmroku cała misa zaczyna świecić łagodnym, basenowym błękitem i widać układ ulic. Tu i
        ówdzie na szkliwie leżą cienie ludzi czekających na autobus. Koło trzeciej zauważasz, że
        jeden sklep na dole wciąż ma opuszczoną i zamkniętą roletę.
    do:
      - choose:
          - id: down
            label:
              en: "Go down: 2 radiation, for 1 more yarn and the stock"
              pl: "Zejdź: 2 promieniowania, za 1 historię więcej i towar"
            bot: {worth: 6, when: {unless: {knight: irradiated}}}
            do:
              - say:
                  en: The sign says BACK IN 5 MINS. You leave something on the counter.
                  pl: Na drzwiach wisi ZARAZ WRACAM. Zostawiasz coś na ladzie.
              - advance: matilda-swag
              - gain: {xp: 1}
              - {draw-gear: 1, working: true}
              - radiation: 2
          - id: sit
            label:
              en: "Sit with them until morning: 1 radiation"
              pl: "Posiedź z nimi do rana: 1 promieniowania"
            bot: {worth: 2}
            do: [radiation: 1]

  - id: matilda-drover-scene
    scene: [highway, drover, cow]
    text:
      en: >-
        The drover has walked Denise to every market in the country, and at each one has found
        something wrong with the price. Now the cow is down, with her neck stretched out along the
        road. "She's only resting," says the drover. She has the rifle out, and has been cleaning it
        for two days.
      pl: >-
        Poganiaczka zaprowadziła Denise na każdy targ w kraju i na każdym cena jej nie odpowiadała.
        Teraz krowa leży z szyją wyciągniętą na szosie. „Tylko odpoczywa” – mówi poganiaczka. Wyjęła
        już strzelbę i czyści ją od dwóch dni.
    do:
      - choose:
          - id: doctor
            label:
              en: Roll up your sleeve, for 1 more yarn
              pl: Podwiń rękaw, o 1 historię więcej
            bot: {worth: 6}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It is a calf. The herd has doubled. The drover can't speak, and gives you
                        everything in her left saddlebag.
                      pl: >-
                        To cielę. Stado się podwoiło. Poganiaczka nie może wydobyć głosu i oddaje ci
                        całą lewą sakwę.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - gain: {ammo: 1, meds: 1}
                failure:
                  - say:
                      en: Denise gets up in order to kick you, and finds that she feels better.
                      pl: Denise wstaje, żeby cię kopnąć, i stwierdza, że już jej lepiej.
                  - wounds: 2
          - id: hat
            label:
              en: Fill your hat for her, and ask them both to the concert
              pl: Nalej jej do kapelusza i zaproś obie na koncert
            when: {unless: {deed: matilda-beast}}
            cost: {water: 2}
            bot: {worth: 6}
            do:
              - say:
                  en: She rises by stages. The drover warns you that she can't abide policemen.
                  pl: Podnosi się na raty. Poganiaczka uprzedza, że Denise nie znosi policji.
              - remember: matilda-beast
          - id: wait
            label:
              en: Take the rifle away, and wait with her
              pl: Zabierz strzelbę i poczekaj razem z nią
            bot: {worth: 2}
            do: [say: {en: She was only resting., pl: Tylko odpoczywała.}, heal: 2]

  - id: matilda-pianola-scene
    scene: [bar, piano]
    text:
      en: >-
        The note is a B flat. It comes every four seconds, and three generations have learned to
        talk in the gaps. Half of the bar wants to hear what follows. The other half, who have moved
        their chairs in front of it, say that it could only be a disappointment.
      pl: >-
        Ta nuta to b. Odzywa się co cztery sekundy i trzy pokolenia nauczyły się mówić w przerwach.
        Pół baru chce usłyszeć, co jest dalej. Drugie pół zastawiło pianolę krzesłami i twierdzi, że
        dalej może być tylko gorzej.
    do:
      - choose:
          - id: mend
            label:
              en: Take the front off, for 1 more yarn
              pl: Zdejmij przednią płytę, o 1 historię więcej
            bot: {worth: 7}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You draw out what was jamming it. The next note is also B flat, but then,
                        oh, then it is a waltz.
                      pl: >-
                        Wyciągasz to, co ją blokowało. Następna nuta to też b, ale potem, ach, potem
                        to już walc.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - {draw-gear: 1, working: true}
                failure:
                  - say:
                      en: It is now a B. You leave by the window.
                      pl: Teraz gra h. Wychodzisz oknem.
                  - wounds: 1
          - id: cart
            label:
              en: Have it carted to the concert as it is
              pl: Każ ją zawieźć na koncert tak, jak stoi
            when: {unless: {deed: matilda-band}}
            cost: {fuel: 1}
            bot: {worth: 6}
            do:
              - say:
                  en: Christina's tune is in B flat.
                  pl: Melodia Christiny jest akurat w B-dur.
              - remember: matilda-band
          - id: both
            label:
              en: Agree with both sides, and be stood drinks
              pl: Przyznaj rację obu stronom i daj sobie postawić
            bot: {worth: 2}
            do: [gain: {water: 2}, heal: 1]
