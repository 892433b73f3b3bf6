story:
  - id: depths-refugees
    scene: [fisher, child]
    text:
      en: >-
        A fishing fleet is coming up the road, on trailers, heading for the exact middle of the
        continent. The leading skipper, Rosa Pittorino, has worked it out with string. Her son walks
        behind the last boat, looking back. He has been seasick for the sea ever since they left,
        she says, and he is no use to her like that. She would let him go with anyone who could
        spare the family something to drink. She would also sell the anchors, which are slowing them
        down.
      pl: >-
        Drogą nadciąga flota rybacka, na przyczepach, w stronę samego środka kontynentu. Prowadząca
        ją szyperka Rosa Pittorino wyznaczyła go sznurkiem. Za ostatnią łodzią idzie jej syn i wciąż
        się ogląda. Od wyjazdu mdli go z braku kołysania, mówi matka, i nie ma z niego pożytku.
        Puściłaby go z kimś, kto da rodzinie coś do picia. Sprzedałaby też kotwice, bo spowalniają
        marsz.
    do:
      - choose:
          - id: son
            label: {en: Fill their kettle and take the boy, pl: Napełnij im czajnik i weź chłopaka}
            cost: {water: 1}
            do: [advance: depths-crew]
            bot: {worth: 4}
          - id: anchors
            label: {en: Make an offer for the anchors, pl: Złóż ofertę na kotwice}
            cost: {fuel: 1}
            do: [advance: depths-scrap]
            bot: {worth: 4}
          - id: string
            label: {en: Check her working with the string, pl: Sprawdź jej pomiar sznurkiem}
            do: [gain: {xp: 1}]

  - id: depths-prophet
    scene: [zealot, crowd]
    text:
      en: >-
        Eight people in one long robe are blocking the road, each being an arm. The ninth, who is
        the head, used to sell insurance. He preaches that the kraken has come to punish the coast
        for its wickedness and its fresh fish, and that the faithful will be eaten first and so miss
        the worst. They have built it a welcome: a steel altar, four hundred kilometres from the
        sea. Two of the arms are plainly having doubts, and the robe is starting to pull.
      pl: >-
        Drogę zagradza osiem osób w jednej długiej szacie; każda jest ramieniem. Dziewiąty, głowa,
        sprzedawał kiedyś ubezpieczenia. Głosi, że kraken przybył ukarać wybrzeże za rozpustę i
        świeże ryby, a wierni zostaną zjedzeni pierwsi, więc ominie ich najgorsze. Zbudowali mu na
        powitanie stalowy ołtarz, czterysta kilometrów od morza. Dwa ramiona wyraźnie mają
        wątpliwości i szata zaczyna się napinać.
    do:
      - choose:
          - id: arms
            label:
              en: Offer the doubters a closer look at their god
              pl: Zaproponuj wątpiącym bliższe spotkanie z bóstwem
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: There is a long tearing sound. The church will go on as an insect.
                      pl: Słychać długi trzask materiału. Kościół będzie odtąd owadem.
                  - {advance: depths-crew, by: 2}
                failure:
                  - say:
                      en: It turns out that they have rehearsed the crushing.
                      pl: Okazuje się, że miażdżenie mają przećwiczone.
                  - wounds: 2
          - id: altar
            label: {en: Offer to deliver the altar, pl: Zaoferuj dostawę ołtarza do adresata}
            do: [advance: depths-scrap, damage: 1]

  - id: depths-linemen
    scene: [mechanic, radio-mast]
    text:
      en: >-
        A Telegraph linewoman called Pat is up a pole with her ear to the insulator, and has been
        since Tuesday. There is something on the wire, she says, under the traffic: very slow, very
        polite, the same group over and over. It has begun to get into her dreams. She has tried
        answering, but her set is too weak to reach the sea. With your battery across it she might
        get a word in, and keep the thing on the line for a while, or at any rate learn its accent.
      pl: >-
        Pat, monterka Telegrafu, siedzi na słupie z uchem przy izolatorze, i to od wtorku. Mówi, że
        na drucie coś jest, pod depeszami: bardzo powolne, bardzo uprzejme, w kółko ta sama grupa
        znaków. Zaczęło jej się śnić. Próbowała odpowiadać, ale aparat ma za słaby, by sięgnąć
        morza. Z twoim akumulatorem może zdołałaby wtrącić słowo i przytrzymać rozmówcę na linii
        albo chociaż podłapać jego akcent.
    do:
      - choose:
          - id: hold
            label: {en: Help her put it on hold, pl: Pomóż jej kazać mu czekać}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: She sends PLEASE WAIT. Far away, with a jetty in each arm, it does.
                      pl: >-
                        Nadaje PROSZĘ CZEKAĆ. Daleko stąd, z pomostem w każdym ramieniu, kraken
                        czeka.
                  - {advance: depths-hunger, by: -1}
                failure:
                  - say:
                      en: The reply comes down the pole, through your bonnet and out at your elbow.
                      pl: Odpowiedź schodzi po słupie, przechodzi przez maskę i wychodzi ci łokciem.
                  - wounds: 1
          - id: listen
            label: {en: Climb up and listen, pl: Wejdź na słup i posłuchaj}
            do: [advance: depths-signal]

  - id: depths-gannet-boys
    scene: [night, raider]
    text:
      en: >-
        There is a lighthouse beside the road, on a trailer. With the shipping in decline, Ma
        Gannet's youngest has been sent inland to see whether the method works on trucks. So far he
        has lured one bus into a creek. He is nineteen, sunburnt and a long way from his mother, and
        he comes over to your window with a lantern in one hand and a wheel brace in the other,
        squinting to see whether you are anyone that the family knows.
      pl: >-
        Przy drodze stoi latarnia morska na przyczepie. Żegluga podupada, więc najmłodszego syna
        Mamy Gannet wysłano w głąb lądu, by sprawdził, czy metoda działa na ciężarówki. Na razie
        zwabił do potoku jeden autobus. Ma dziewiętnaście lat, spalony kark i daleko do matki.
        Podchodzi do twojego okna z lampą w jednej ręce i kluczem do kół w drugiej, mrużąc oczy:
        sprawdza, czy rodzina cię zna.
    do:
      - when: {deed: depths-robbed}
        then:
          - say:
              en: >-
                "That was our table," he says.
              pl: „To był nasz stół” – mówi.
          - fight:
              type: human
              figure: raider
              health: 2
              attack: melee
              dice: [green, white]
              rewards: {fuel: 1, xp: 1}
              defeated: [advance: depths-scrap]
            name: {en: The Youngest Gannet, pl: Najmłodszy Gannet}
            icon: lantern-flame
        otherwise:
          - say:
              en: >-
                The family has nothing against you. He lets you have the bus, if you will tell Ma
                that it was two.
              pl: Rodzina nic do ciebie nie ma. Odda ci autobus, jeśli powiesz Mamie, że były dwa.
          - advance: depths-scrap

  - id: depths-admiral
    scene: [scrub, elder]
    text:
      en: >-
        In a dry creek bed lives a man who has refought every sea battle in history with painted
        stones. The district calls him the Admiral. He has never seen more water than a trough, but
        he has heard about the kraken, and has been playing it against himself for a month, using a
        mop. He can now beat it two times in five. He would dearly like to come, only there is his
        chest, which has been bad since the winter, and he is not sure that he would last the drive.
      pl: >-
        W korycie wyschniętego potoku mieszka człowiek, który malowanymi kamykami rozegrał od nowa
        wszystkie bitwy morskie w dziejach. Okolica mówi na niego Admirał. Nie widział wody większej
        niż poidło, ale słyszał o krakenie i od miesiąca gra z nim sam ze sobą, używając mopa.
        Wygrywa już dwa razy na pięć. Bardzo chciałby pojechać, tylko że od zimy rzęzi mu w
        piersiach i nie wie, czy przetrzyma drogę.
    do:
      - choose:
          - id: dose
            label: {en: Give him something for the cough, pl: Daj mu coś na kaszel}
            cost: {meds: 1}
            do: [remember: depths-admiral, advance: depths-crew]
            bot: {worth: 5}
          - id: poultice
            label: {en: Try a gum-leaf poultice, pl: Spróbuj okładu z liści eukaliptusa}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: He coughs up something like a medal, and goes to pack the mop.
                      pl: Odkasłuje coś podobnego do orderu i idzie spakować mopa.
                  - remember: depths-admiral
                failure:
                  - say:
                      en: >-
                        He stays, but makes you play it through three times. You lose with growing
                        understanding.
                      pl: >-
                        Zostaje, ale każe ci rozegrać trzy partie. Przegrywasz z coraz większym
                        zrozumieniem.
                  - gain: {xp: 1}

  - id: depths-ink
    scene: [storm, trader, barrels]
    text:
      en: >-
        The cloud has come all the way from the coast, and it is the wrong colour. When it breaks,
        the rain is black, warm and slightly fishy. A woman is running about in it with every jar
        she owns. She prints the district's newspaper, and has been doing so for six years in
        beetroot. For help with the jars she will run your advertisement for crew on the front page.
        On the other hand it is rain, of a sort, and a sock might get most of the ink out.
      pl: >-
        Chmura przyszła aż znad wybrzeża i ma niewłaściwy kolor. Deszcz, który z niej spada, jest
        czarny, ciepły i zalatuje rybą. Biega w nim kobieta ze wszystkimi słoikami, jakie ma. Wydaje
        miejscową gazetę i od sześciu lat drukuje ją sokiem z buraków. Za pomoc przy słoikach da na
        pierwszej stronie twoje ogłoszenie o naborze załogi. Z drugiej strony to jednak deszcz, a
        przez skarpetę dałoby się odcedzić większość atramentu.
    do:
      - choose:
          - id: jars
            label: {en: Help her with the jars, pl: Pomóż jej ze słoikami}
            do:
              - say:
                  en: She prints "cruise" for "crew". The man who answers takes it well.
                  pl: >-
                    Zamiast „walka” drukuje „wczasy”. Człowiek, który się zgłasza, znosi to
                    dzielnie.
              - advance: depths-crew
          - id: sock
            label: {en: Strain it through a sock, pl: Przecedź deszcz przez skarpetę}
            do:
              - gain: {water: 3}
              - {test: survival, difficulty: 1, failure: [contamination: 1]}

  - id: depths-pipeline
    scene: [desert, matriarch]
    text:
      en: >-
        A steel pipeline crosses the country here on concrete legs, from a mine that is closed to a
        town that is gone. One length would plate half a tug. You have the torch lit when a hatch
        opens in it and a woman in a dressing gown asks what you think you are doing. Forty families
        live in there, in single file. The far end is vacant, she admits, on account of what has
        moved into it; if you can get that out, you are welcome to the last ten metres.
      pl: >-
        Przez okolicę biegnie na betonowych nogach stalowy rurociąg, z zamkniętej kopalni do
        nieistniejącego miasta. Jeden odcinek starczyłby na pół holownika. Palnik już się pali, gdy
        w rurze otwiera się klapa i kobieta w szlafroku pyta, co to ma znaczyć. W środku mieszka
        czterdzieści rodzin, gęsiego. Sam koniec stoi pusty, przyznaje, z powodu tego, co się tam
        wprowadziło; jeśli to wykurzysz, ostatnie dziesięć metrów jest twoje.
    do:
      - choose:
          - id: evict
            label: {en: Crawl in and evict it, pl: Wczołgaj się i przeprowadź eksmisję}
            bot: {worth: 3}
            do:
              - fight:
                  type: beast
                  figure: snake
                  health: 3
                  attack: melee
                  dice: [white, white]
                  ambush: true
                  rewards: {xp: 1}
                  defeated: [{advance: depths-scrap, by: 2}]
                name: {en: Pipe Python, pl: Pyton rurowy}
                icon: snake
          - id: apologise
            label: {en: Put out the torch and apologise, pl: Zgaś palnik i przeproś}

  - id: depths-limb
    scene: [trader, tent]
    text:
      en: >-
        "SEE THE KRAKEN", says the sign, and behind a sheet a showman named Fitch has three metres
        of it in a cattle trough. He cut it off a jetty himself. It has not died. In fact it has
        cleaned the trough, coiled his hose and begun to take an interest in the tent poles, and he
        has not slept for a week. For a small fee you may study how it is put together. For nothing
        at all you may take it away, please, and he will pay you.
      pl: >-
        „ZOBACZ KRAKENA” – głosi szyld, a za prześcieradłem kuglarz Fitch trzyma trzy metry
        eksponatu w korycie dla bydła. Sam odciął je od pomostu. Nie zdechły. Przeciwnie:
        wyszorowały koryto, zwinęły mu wąż i zaczynają się interesować masztami namiotu, a on od
        tygodnia nie śpi. Za drobną opłatą możesz zbadać, jak to jest zbudowane. Całkiem za darmo
        możesz to zabrać, bardzo prosi, i jeszcze dopłaci.
    do:
      - choose:
          - id: study
            label:
              en: Pay, and find where the nerves run
              pl: Zapłać i zbadaj, którędy biegną nerwy
            cost: {value: 1}
            do: [{advance: depths-wounds, by: 2}]
            bot: {worth: 4}
          - id: remove
            label: {en: Take it off his hands, pl: Uwolnij go od eksponatu}
            do:
              - say:
                  en: >-
                    Before it escapes down a bore, it tightens every nut on your vehicle and throws
                    out what it considers clutter.
                  pl: >-
                    Zanim ucieknie do studni, dokręca ci w pojeździe wszystkie śruby i wyrzuca to,
                    co uzna za graty.
              - gain: {fuel: 2}
              - repair: 2
              - lose: {any: 1}

  - id: depths-calf
    scene: [deck, day, barrels]
    text:
      en: >-
        It comes up with the bailing bucket: a kraken the size of a teapot, in very small orange
        stripes. It looks round the deck, appalled, and starts coiling a shoelace. By evening it has
        sorted your cutlery and is holding on to your thumb. A trader who has hove to alongside says
        that there are people in the cities who would give a great deal to see one of these in a
        pan, and he holds up a sheet of good steel to show how much. The calf tries to wipe it.
      pl: >-
        Trafia na pokład w wiadrze do wybierania wody: kraken wielkości imbryka, w malutkie
        pomarańczowe paski. Rozgląda się ze zgrozą i zaczyna klarować sznurowadło. Do wieczora ma
        posortowane twoje sztućce i trzyma cię za kciuk. Handlarz, który stanął w dryfie obok, mówi,
        że w miastach wiele by dali, by zobaczyć takiego na patelni, i pokazuje arkusz dobrej stali,
        żeby było jasne, jak wiele. Młode próbuje go przetrzeć.
    do:
      - choose:
          - id: sell
            label: {en: Hand over the bucket's contents, pl: Oddaj zawartość wiadra}
            do: [remember: depths-calf-sold, {advance: depths-scrap, by: 2}]
          - id: free
            label:
              en: Tell it that it has done well, and tip it back
              pl: Pochwal je i wypuść do morza
            do:
              - say:
                  en: It goes pink all over. It takes the shoelace with it.
                  pl: Różowieje od czubka po końce ramion. Sznurowadło zabiera ze sobą.
              - remember: depths-calf-home
              - remember: depths-calf-freed

  - id: depths-eye
    scene: [open-sea, night, boss-kraken]
    text:
      en: >-
        At three in the morning the stars go out on one side. It is lying next to you, on its way
        from one job to another, and it has stopped because you are directly over the cable. The tip
        of an arm comes aboard and goes along the rail, measuring. Nobody breathes. So long as you
        are moving you are traffic, but the engine has picked this moment to die, and you can feel
        the thing beginning to wonder whether you might be a structure.
      pl: >-
        O trzeciej nad ranem po jednej stronie gasną gwiazdy. Leży tuż obok, w drodze z roboty na
        robotę, a zatrzymał się, bo stoisz dokładnie nad kablem. Na pokład wsuwa się koniec ramienia
        i wędruje po relingu, mierząc. Nikt nie oddycha. Dopóki płyniesz, jesteś ruchem morskim, ale
        silnik wybrał sobie tę chwilę, żeby zgasnąć, i czujesz, jak stwór zaczyna rozważać, czy nie
        jesteś aby budowlą.
    do:
      - choose:
          - id: look
            label:
              en: Lean over with a lamp and look it over
              pl: Wychyl się z lampą i dobrze go obejrzyj
            do:
              - say:
                  en: >-
                    There is an anchor fluke lodged behind its left eye. It does not care for being
                    looked at.
                  pl: Za lewym okiem tkwi mu łapa kotwicy. Nie lubi, gdy mu się przyglądać.
              - remember: depths-soft-spot
              - breach: 2
          - id: start
            label: {en: Get that engine going, pl: Uruchom ten silnik}
            do:
              - test: tech
                difficulty: 1
                hindered: true
                success:
                  - say:
                      en: It catches. The arm gives the stern a little push, and waves you through.
                      pl: Zaskakuje. Ramię lekko popycha rufę i daje znak, że można jechać.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: You are picked up and put down somewhere less inconvenient.
                      pl: Coś podnosi statek i odstawia go tam, gdzie mniej zawadza.
                  - breach: 1
                  - lose: {water: 1}

  - id: depths-lifeboat
    scene: [open-sea, raft]
    text:
      en: >-
        Three dockers are sitting on the roof of a harbourmaster's office, a long way from any
        harbour. It was lifted off its wharf with them inside and set down on the water so gently
        that the tea did not spill. That was nine days ago, and there is no more tea. They have
        talked of nothing since but what they would do to that animal with a cargo hook. Two of them
        could still stand, given a drink. The roof is good iron, too, if you can get close enough in
        this swell.
      pl: >-
        Trzech dokerów siedzi na dachu kapitanatu, bardzo daleko od jakiegokolwiek portu. Budynek
        zdjęto z nabrzeża razem z nimi i postawiono na wodzie tak delikatnie, że nie wylała się
        herbata. To było dziewięć dni temu i herbaty już nie ma. Od tamtej pory rozmawiają wyłącznie
        o tym, co zrobiliby temu bydlęciu hakiem. Dwóch ustałoby na nogach, gdyby dać im pić. Dach
        też jest z dobrej blachy, o ile podejdziesz do niego przy tej fali.
    do:
      - choose:
          - id: drink
            label: {en: Take them off and share your water, pl: Zdejmij ich i podziel się wodą}
            cost: {water: 1}
            do: [{advance: depths-crew, by: 2}]
            bot: {worth: 6}
          - id: roof
            label: {en: "Take them off, roof and all", pl: Zdejmij ich razem z dachem}
            do:
              - advance: depths-scrap
              - {test: survival, difficulty: 1, hindered: true, failure: [breach: 1]}

  - id: depths-midden
    scene: [slick, tentacle]
    text:
      en: >-
        The chart shows open water, but here is an island, perfectly square. It is where the kraken
        puts things. Anchors are at the north end, by weight; then chains, shopping trolleys, one
        submarine, and bicycles as far as you can see. Nothing has ever been so easy to steal. The
        only difficulty is a spare arm, left draped over the stack like a dog on a doorstep, which
        raises its tip as your shadow passes and then lowers it again, not quite all the way.
      pl: >-
        Według mapy jest tu otwarte morze, a jednak leży wyspa, idealnie kwadratowa. To tutaj kraken
        odkłada rzeczy. Od północy kotwice, według wagi; dalej łańcuchy, wózki sklepowe, jeden okręt
        podwodny i rowery aż po horyzont. Niczego nigdy nie dało się ukraść łatwiej. Jedyny kłopot
        to zapasowe ramię, rozciągnięte na stosie jak pies na progu. Gdy pada na nie twój cień,
        unosi koniuszek, a potem go opuszcza, ale nie do końca.
    do:
      - choose:
          - id: load
            label: {en: Load all that she will carry, pl: "Ładuj, ile statek uniesie"}
            bot: {worth: 3}
            do:
              - {advance: depths-scrap, by: 2}
              - fight:
                  type: beast
                  figure: tentacle
                  health: 3
                  attack: melee
                  dice: [white, white]
                  ramming: 1
                  rewards: {xp: 1}
                  defeated: [advance: depths-wounds]
                aquatic: true
                name: {en: Watch Arm, pl: Ramię stróżujące}
                icon: suckered-tentacle
          - id: bicycle
            label: {en: Hook one bicycle in passing, pl: Zahacz w przelocie jeden rower}
            do: [advance: depths-scrap]
