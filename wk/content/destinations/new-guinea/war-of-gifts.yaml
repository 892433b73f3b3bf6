destination-card:
  - id: war-of-gifts
    destination: new-guinea
    name: {en: The War of Gifts, pl: Wojna na prezenty}
    icon: present
    scene: [new-guinea, day, boar]
    description:
      en: >-
        They have put away the arrows up here and gone back to moka, the giving, pig upon pig upon
        shell upon pig until the other side cannot lift its head, and it is a better way, everyone
        says so, and nobody may leave who owes, and you have already accepted a drink of water.
      pl: >-
        Odłożyli tu strzały i wrócili do moka, do dawania, świnia za świnią, muszla za świnią, aż
        tamci nie zdołają unieść głowy, i tak jest lepiej, wszyscy to mówią, i nie wyjedzie stąd
        nikt, kto jest coś winien, a ty właśnie dopijasz wodę, którą cię poczęstowano.
    glance: war-of-gifts-glance
    choices:
      - id: speech
        label: {en: Speak for Rumints at the great giving, pl: Przemów w imieniu Rumints}
        story: war-of-gifts-speech
      - id: watch
        label: {en: Guard the village against presents, pl: Pilnuj wsi przed prezentami}
        story: war-of-gifts-watch
      - id: bulldozer
        label: {en: Look at Kerua's secret weapon, pl: Obejrzyj tajną broń Keruy}
        story: war-of-gifts-bulldozer

special:
  - id: magnificent-pig
    number: 34
    name: {en: A Magnificent Pig, pl: Wspaniała świnia}
    icon: pig
    abilities:
      - {bonus: cargo, by: -1}
      - {bonus: charter-cost, by: 1}
      - on: city
        when: {at: australia}
        cost: {value: 2}
        do:
          - say:
              en: >-
                You hire a band, make a speech and present her to the mayor before he can get
                indoors. As you drive off, you understand for the first time what victory is.
              pl: >-
                Wynajmujesz orkiestrę, wygłaszasz mowę i wręczasz ją burmistrzowi, zanim zdąży się
                schować. Odjeżdżając, po raz pierwszy rozumiesz, czym jest zwycięstwo.
          - gain: {xp: 2}
          - lose-special: magnificent-pig
    flavour:
      en: >-
        She cannot be sold, eaten or left. She can only be given, with ceremony, to somebody who has
        not heard of her.
      pl: >-
        Nie wolno jej sprzedać, zjeść ani porzucić. Można ją tylko uroczyście podarować komuś, kto
        o niej nie słyszał.

deed:
  - id: war-of-gifts-partner
    name: {en: you took a side in the war of gifts, pl: bierzesz udział w wojnie na prezenty}
    afterword:
      en: >-
        Every few years, wherever you have hidden, you open the door and there is a pig. You have
        never been so well provided for, or so far behind.
      pl: >-
        Co kilka lat, gdziekolwiek się skryjesz, otwierasz drzwi, a tam świnia. Niczego ci nie
        brakuje i nigdy się nie wypłacisz.
  - id: war-of-gifts-balanced
    name: {en: you helped Wenda keep the peace, pl: Wenda utrzymała pokój dzięki tobie}
    afterword:
      en: >-
        Hens nest in the bulldozer. Rumints answers it in nine years, with a lighthouse, and nobody
        has died.
      pl: >-
        W spychaczu niosą się kury. Rumints odpowiada po dziewięciu latach latarnią morską i nikt
        przez ten czas nie ginie.
  - id: war-of-gifts-broken
    name: {en: you sold Kerua the pump, pl: Kerua kupił od ciebie pompę}
    afterword:
      en: Kerua won for good. The bulldozer is used to dig the graves, and runs very well.
      pl: Kerua wygrał na zawsze. Spychaczem kopie się groby; sprawuje się bez zarzutu.

story:
  - id: war-of-gifts-glance
    scene: [village, day, elder, islander]
    text:
      en: >-
        They are on you before your feet are dry, Kerua's people from the left in plumes that shiver
        like heat and Rumints's from the right shining with tree oil, and a hot fowl is in your
        hands and a drum of fuel against your knees and a watch on your wrist, still warm from
        another wrist, and a thin sunburnt man is whispering don't thank them, don't, I only came to
        look at a generator, that was eleven years ago, and then the drums stop, all together, and
        four hundred people wait with shining eyes to hear what you will say, while through the
        middle of them, on a rope, something enormous is being led.
      pl: >-
        Dopadają cię, nim obeschną ci stopy, ludzie Keruy z lewej, w piórach drżących jak upał, i
        ludzie Rumints z prawej, lśniący od olejku, i już masz w rękach gorącą kurę, i kanister przy
        kolanach, i zegarek na przegubie, ciepły jeszcze od cudzego przegubu, a chudy, spalony
        słońcem człowiek szepcze, nie dziękuj, tylko nie dziękuj, ja miałem obejrzeć agregat, to
        było jedenaście lat temu, i wtedy bębny milkną, wszystkie naraz, i czterysta osób czeka z
        błyszczącymi oczami, co powiesz, a środkiem prowadzą na powrozie coś ogromnego.
    do:
      - choose:
          - id: return
            label: {en: Give something back at once, pl: Natychmiast się odwzajemnij}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    A long breath goes out of them, and Rumints takes your face in her oiled hands
                    and turns it to the light and says, tenderly, oh, a dangerous one.
                  pl: >-
                    Z tłumu uchodzi długi oddech, a Rumints bierze twoją twarz w naoliwione dłonie,
                    obraca ją do światła i mówi czule: o, ktoś groźny.
              - gain: {fuel: 1, xp: 1}
          - id: thanks
            label: {en: Say thank you, pl: Podziękuj}
            do:
              - say:
                  en: >-
                    The thin man shuts his eyes, and the rope is laid in your hand and your fingers
                    are closed over it, one by one, and her name is Parliament, and she is yours,
                    she is all yours.
                  pl: >-
                    Chudy zamyka oczy, a tobie kładą powróz na dłoni i zaginają na nim palce, jeden
                    po drugim, i na imię jej Konstytucja, i jest twoja, calutka twoja.
              - gain: {fuel: 2, any: 1}
              - take-special: magnificent-pig

  - id: war-of-gifts-speech
    scene: [crowd, boar]
    text:
      en: >-
        Six years Rumints has gone hungry for this morning, four hundred pigs staked out steaming in
        the mist and twelve cassowaries and a freezer that works, and now her voice has gone, so it
        is you who must run down the line with the axe crying that it is nothing, they are mice, she
        is ashamed, and she hauls your ear down to her mouth and breathes that whatever you do you
        are not to say it is for her husband, who was Kerua's brother, and the last to die the old
        way, with Kerua's own arrow in him, and then she pushes you out, and three thousand people
        go quiet, and you see that the young men are sitting on something long, under the grass.
      pl: >-
        Sześć lat Rumints nie dojadała dla tego poranka, czterysta świń paruje przy palikach we
        mgle, i dwanaście kazuarów, i zamrażarka, która działa, a teraz odjęło jej głos, więc to ty
        musisz biec z toporem wzdłuż szeregu i wołać, że to nic, że to myszy, że jej wstyd, a ona
        ściąga twoje ucho do ust i dyszy, żeby za nic nie mówić, że to za męża, który był bratem
        Keruy i ostatni zginął po staremu, ze strzałą Keruy w piersi, i wypycha cię na plac, i trzy
        tysiące ludzi cichnie, a ty widzisz, że młodzi siedzą na czymś długim, schowanym w trawie.
    do:
      - choose:
          - id: husband
            label: {en: Say who it is for, pl: "Powiedz, za kogo to"}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        You say the name, once, and Kerua gets up like an old man and crosses all
                        that ground and lies down on his face before her, and she lets him lie, and
                        then puts her hand on his hair, and both clans turn to you with a terrible
                        gratitude.
                      pl: >-
                        Wymawiasz to imię, raz, a Kerua wstaje jak starzec, przechodzi przez cały
                        plac i kładzie się przed nią twarzą do ziemi, a ona pozwala mu leżeć, a
                        potem kładzie mu rękę na włosach, i oba klany obracają się ku tobie ze
                        straszliwą wdzięcznością.
                  - remember: war-of-gifts-partner
                  - draw-gear: 1
                    working: true
                  - gain: {any: 2, xp: 2}
                failure:
                  - say:
                      en: >-
                        It comes out wrong, it comes out like a charge, and the grass stands up in
                        rows with points on it, and there is nowhere to put yourself but between.
                      pl: >-
                        Wychodzi źle, wychodzi jak oskarżenie, i trawa wstaje rzędami grotów, a ty
                        nie masz gdzie się podziać, chyba że pośrodku.
                  - wounds: 3
          - id: mice
            label: {en: Keep to the mice, pl: Trzymaj się myszy}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You grovel so beautifully that Kerua has to be held up by the arms, ten
                        years it will take him to answer, and Rumints heaps your share on you, and
                        ties a knot in a cord, and shows it to you.
                      pl: >-
                        Korzysz się tak pięknie, że Keruę trzeba podtrzymywać pod ręce, dziesięć lat
                        będzie na to odpowiadał, a Rumints sypie ci twoją część i wiąże supeł na
                        sznurku, i ci go pokazuje.
                  - remember: war-of-gifts-partner
                  - gain: {any: 4, xp: 1}
                failure:
                  - say:
                      en: >-
                        It just slips out, that they are fine pigs, and you hear it go all the way
                        to the back, and hands are already, gently, unloading your truck.
                      pl: >-
                        Samo ci się wymyka, że to piękne świnie, i słyszysz, jak niesie się to po
                        ostatnie rzędy, a czyjeś ręce już łagodnie rozładowują twój wóz.
                  - lose: {any: 2}

  - id: war-of-gifts-watch
    scene: [jungle, night, islander]
    text:
      en: >-
        Little Kuk cannot survive another kindness, the footbridge cost them every pig they had, so
        you lie with Philomena Pena in the ditch in the dripping dark with things walking over your
        neck, until the frogs stop, and you smell charcoal and pig grease, and twelve of Kerua's
        nephews go by on their toes with a sofa, and in front of them, taller than any of them, with
        a ribbon at its blue throat and a dagger on each foot, making a sound too low to hear that
        you feel in your bowels, walks the present.
      pl: >-
        Mały Kuk nie przeżyje następnej uprzejmości, kładka kosztowała ich wszystkie świnie, więc
        leżysz z Philomeną Peną w rowie, w kapiącej ciemności, a po karku coś ci chodzi, aż milkną
        żaby i czuć węgiel i smalec, i dwunastu siostrzeńców Keruy przechodzi na palcach z kanapą, a
        przed nimi, wyższy od każdego, ze wstążką na sinym gardle i sztyletem u każdej nogi, wydając
        głos tak niski, że słyszy się go trzewiami, kroczy prezent.
    do:
      - choose:
          - id: paths
            label:
              en: Move the boundary stakes in the dark
              pl: Poprzestawiaj po ciemku paliki graniczne
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You crawl ahead of them pulling stakes and planting them, round and round
                        through the wet cane, until they set it all down at their own uncle's door,
                        and Philomena bites your shoulder so as not to laugh.
                      pl: >-
                        Czołgasz się przed nimi, wyrywasz paliki i wtykasz je, w kółko, w kółko
                        przez mokrą trzcinę, aż składają wszystko pod drzwiami własnego wuja, a
                        Philomena gryzie cię w ramię, żeby nie parsknąć.
                  - gain: {water: 2, meds: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        Every path you make bends back to your own truck, and the bird goes through
                        the windscreen, and they are so sorry, so very sorry, that at dawn there is
                        a rope tied to your bumper, with breathing at the end of it.
                      pl: >-
                        Każda twoja ścieżka zawraca do twojego wozu, i ptak przechodzi przez szybę,
                        a im jest tak przykro, tak strasznie przykro, że o świcie masz u zderzaka
                        powróz, a na jego końcu coś oddycha.
                  - damage: 1
                  - take-special: magnificent-pig
          - id: first
            label:
              en: Stand up and give them something first
              pl: Wstań i obdaruj ich, zanim oni zdążą
            cost: {gear: 1}
            do:
              - say:
                  en: >-
                    You thrust it into the arms of the first nephew, who screams, because he has no
                    hands free to refuse, and they carry everything home again, and Kuk feeds you
                    till morning, but you have been seen to play.
                  pl: >-
                    Wciskasz to pierwszemu z siostrzeńców, a ten krzyczy, bo nie ma wolnej ręki,
                    żeby odmówić, i niosą wszystko z powrotem, a Kuk karmi cię do rana, ale odtąd
                    wiadomo, że grasz.
              - gain: {water: 2, meds: 2, xp: 1}
              - remember: war-of-gifts-partner
          - id: refuse
            label: {en: Stand up and decline the cassowary, pl: Wstań i odmów przyjęcia kazuara}
            do:
              - fight:
                  type: beast
                  figure: cassowary
                  health: 4
                  attack: melee
                  dice: [red, green]
                  ambush: true
                  rewards: {xp: 2}
                  defeated:
                    - say:
                        en: >-
                          It folds up slowly in the sweet potatoes, and what dies on the road was
                          never given, and the nephews drop everything and melt away, and all over
                          Kuk you hear people breathing out.
                        pl: >-
                          Składa się powoli między batatami, a co padło w drodze, tego nie
                          podarowano, więc siostrzeńcy rzucają wszystko i wsiąkają w noc, i słychać,
                          jak cały Kuk wypuszcza powietrze.
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: >-
                          It steps on you and on into the village, and one by one the lamps are lit,
                          and a woman begins to wail, and you go through your pockets for something
                          towards the reply.
                        pl: >-
                          Następuje na ciebie i idzie dalej, do wsi, i jedna po drugiej zapalają się
                          lampy, i jakaś kobieta zaczyna zawodzić, a ty szukasz po kieszeniach
                          czegoś na rewanż.
                    - lose: {any: 1}
                name: {en: The Main Present, pl: Prezent główny}
                icon: cassowary-head

  - id: war-of-gifts-bulldozer
    scene: [jungle, day, mechanic, harvester]
    text:
      en: >-
        It crouches under banana leaves, far from any path, yellow and sweating, a whole bulldozer
        that came up from the coast on men's backs, and Kerua strokes it and says that when it walks
        on to the ground by itself there can be no answer, ever, he will have won for good, and goes
        out to be alone with that, and his daughter Wenda says very fast and low that it only needs
        a fuel pump and she has been not finding one for two years, because people who cannot answer
        with pigs will answer with something, and her mother came from that side, and then she puts
        the spanner in your hand, and it is slippery from hers.
      pl: >-
        Przyczaił się pod liśćmi bananowca, z dala od ścieżek, żółty i spocony, cały spychacz, który
        przyszedł z wybrzeża na ludzkich plecach, a Kerua gładzi go i mówi, że kiedy sam wjedzie na
        plac, odpowiedzi nie będzie, nigdy, że to zwycięstwo na zawsze, i wychodzi pobyć z tą myślą,
        a jego córka Wenda mówi bardzo szybko i cicho, że brakuje tylko pompy paliwa i że ona od
        dwóch lat pilnie jej nie znajduje, bo kto nie może odpowiedzieć świniami, odpowie czym
        innym, a jej matka jest z tamtych, i wkłada ci w rękę klucz, śliski od jej dłoni.
    do:
      - choose:
          - id: almost
            label:
              en: Make it run for exactly fifty metres
              pl: "Spraw, żeby ujechał równo pięćdziesiąt metrów"
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It comes out of the trees bellowing and the whole valley moans, and at
                        Rumints's feet it coughs and dies for ever, a great thing, but a thing that
                        can be answered, and Wenda works on your truck all night because her hands
                        will not keep still.
                      pl: >-
                        Wyjeżdża z rykiem spomiędzy drzew i cała dolina jęczy, a u stóp Rumints
                        krztusi się i zdycha na zawsze, rzecz wielka, ale taka, na którą da się
                        odpowiedzieć, i Wenda całą noc dłubie przy twoim wozie, bo ręce nie chcą jej
                        się uspokoić.
                  - remember: war-of-gifts-balanced
                  - repair: 3
                  - mend-gear: 2
                  - gain: {fuel: 1, xp: 2}
                failure:
                  - say:
                      en: >-
                        It does not stop, it goes through the feast and the gardens and six
                        kilometres of forest with you hanging from the lever, and they follow it
                        down, marvelling, and say that the road is your gift, and begin to think how
                        to repay you.
                      pl: >-
                        Nie staje, przechodzi przez ucztę, przez ogrody i sześć kilometrów lasu, z
                        tobą u dźwigni, a oni idą za nim w zachwycie i mówią, że droga to dar od
                        ciebie, i zaczynają myśleć, jak ci się odpłacić.
                  - remember: war-of-gifts-partner
                  - wounds: 2
                  - gain: {xp: 1}
          - id: sell
            label:
              en: Give Kerua the pump from your own engine
              pl: Oddaj Kerui pompę z własnego silnika
            do:
              - say:
                  en: >-
                    It runs like honey, and Kerua weeps and loads you until your knees bend, and
                    Wenda is nowhere, and as you go down to the coast that night there are fires all
                    along the ridge, and a sound like rain on leaves, though it is not raining.
                  pl: >-
                    Chodzi jak po miodzie, a Kerua płacze i obdarowuje cię, aż gną ci się kolana, a
                    Wendy nigdzie nie ma, i kiedy nocą zjeżdżasz ku wybrzeżu, na całej grani płoną
                    ognie i słychać jakby deszcz na liściach, chociaż nie pada.
              - remember: war-of-gifts-broken
              - damage: 2
              - draw-gear: 1
                working: true
              - gain: {any: 3}
