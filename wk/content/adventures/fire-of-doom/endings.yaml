ending:
  - id: doom-cold
    scene: [woomera, dawn, matriarch]
    won: true
    name: {en: Cold Bread, pl: Zimny chleb}
    text:
      en: >-
        The pump takes hold, the turbine swallows the steam, and the last of your water goes over
        the core and stays there. The light in the pool sinks from violet to blue to the memory of
        blue. Mrs Szabo watches the needle all the way back round, then mops the control room, since
        she is there, and locks up. In the morning the baker lays his hand on the concrete and finds
        it cold. He asks who is going to pay for an oven. It is the only thanks you get, and he
        lives to be ninety.
      pl: >-
        Pompa chwyta, turbina połyka parę, a resztka twojej wody przykrywa rdzeń i już tam zostaje.
        Światło w basenie gaśnie z fioletu w błękit, a potem we wspomnienie błękitu. Pani Szabo
        odprowadza wskazówkę wzrokiem do zera, myje podłogę w sterowni, skoro już tu jest, i zamyka
        na klucz. Rano piekarz kładzie dłoń na betonie i stwierdza, że zimny. Pyta, kto mu zapłaci
        za piec. Innych podziękowań nie będzie, a on dożyje dziewięćdziesiątki.
  - id: doom-downwind
    scene: [homestead, fallout, matriarch]
    won: true
    name: {en: Downwind, pl: Po zawietrznej}
    text:
      en: >-
        It goes out with a long, disappointed hiss, and the south is saved. Most of it. The steam
        that you let go has come down in a stripe two hundred kilometres long, and Mrs Szabo spends
        the autumn walking its edge with a bundle of stakes and a pot of yellow paint. Three
        stations have to move. Nobody there blames you; they say so every time that you meet. Inside
        the stakes the grass comes up thick and beautiful, and the rabbits are said to be learning
        to count.
      pl: >-
        Gaśnie z długim, zawiedzionym sykiem i południe jest ocalone. W większości. Spuszczona para
        opadła pasem długim na dwieście kilometrów, więc pani Szabo przez całą jesień obchodzi jego
        skraj z pękiem palików i puszką żółtej farby. Trzy farmy muszą się przenieść. Nikt tam nie
        ma do ciebie żalu; powtarzają to przy każdym spotkaniu. Za palikami trawa rośnie gęsta i
        piękna, a króliki podobno uczą się liczyć.
  - id: doom-lights
    scene: [adelaide, night, crowd]
    won: true
    name: {en: Somebody Left It On, pl: Ktoś nie zgasił światła}
    text:
      en: >-
        On the third night the needle stands still, and Mrs Szabo closes the big switch with a broom
        handle. It goes south along the old pylons faster than you can turn your head. In Adelaide
        every lamp that was on at the end of the world comes on again, with the fans, the radios and
        a lift that has been between floors for forty years. People stand in the street and see each
        other's faces after dark. By Friday there has been a complaint about the glare. Mrs Szabo
        has it framed.
      pl: >-
        Trzeciej nocy wskazówka stoi w miejscu i pani Szabo kijem od miotły zamyka główny wyłącznik.
        Prąd biegnie starymi słupami na południe szybciej, niż zdążysz obrócić głowę. W Adelaide
        zapala się każda lampa, która świeciła w chwili końca świata, ruszają wiatraki, radia i
        winda od czterdziestu lat stojąca między piętrami. Ludzie wychodzą na ulice i po zmroku
        widzą swoje twarze. Do piątku wpływa skarga, że razi. Pani Szabo oprawia ją w ramkę.
  - id: doom-meltdown
    scene: [woomera, fire]
    name: {en: Second Sunrise, pl: Drugi wschód słońca}
    text:
      en: >-
        Mrs Szabo gets everybody onto the bus, counts them, and goes back to turn off the lights.
        The last thing to go into the pool is the water from her hot-water bottle. They see it from
        Adelaide, and from ships: a dawn in the north at ten past two, which stays. The core goes
        down through nine floors and is, so far as anyone knows, still going. Maps of the south are
        simpler now. On cold nights people climb the hills at a safe distance and hold out their
        hands.
      pl: >-
        Pani Szabo wsadza wszystkich do autobusu, przelicza i wraca pogasić światła. Jako ostatnia
        trafia do basenu woda z jej termoforu. Widać to z Adelaide i ze statków: świt na północy,
        dziesięć po drugiej, który już nie mija. Rdzeń przechodzi przez wszystkie stropy i, o ile
        wiadomo, idzie dalej. Mapy południa są teraz prostsze. W zimne noce ludzie wchodzą na
        wzgórza w bezpiecznej odległości i wyciągają ręce do ciepła.
  - id: doom-sealed
    scene: [woomera, dust, crowd]
    name: {en: The Bucket Chain, pl: Łańcuch wiader}
    text:
      en: >-
        It has not blown up, and it is too late now to finish the job: the core has slumped like
        toffee, and can never be put out or put to work. So it will have to be watered. Mrs Szabo
        draws up a roster that runs for six hundred years. Every town in the south sends its tenth
        bucket, the orchards are let go, and children are taught the road to Woomera before their
        letters. In time they will forget why, and there will be hymns. You are down for Thursdays.
      pl: >-
        Nie wybuchł, ale na dokończenie roboty już za późno: rdzeń rozpłynął się jak krówka i nie da
        się go ani wygasić, ani zaprząc do pracy. Trzeba go więc podlewać. Pani Szabo układa grafik
        na sześćset lat. Każde miasto południa oddaje co dziesiąte wiadro, sady usychają, a dzieci
        uczą się drogi do Woomery wcześniej niż liter. Z czasem zapomną, po co to wszystko, i
        powstaną pieśni nabożne. Tobie przypadają czwartki.
  - id: doom-unattended
    scene: [woomera, fallout, matriarch]
    name: {en: No Deliveries, pl: Brak dostaw}
    text:
      en: >-
        Mrs Szabo leaves the gate open and a lamp on the post, although the whole town can be read
        by at night now. When a week has gone by without an engine, she takes your mug down from its
        hook, finds that there is a little left in the bottom, and carries it carefully down all
        nine flights. It makes a small noise, like someone being shushed. Then she fetches the
        handcart, puts on her good hat, and sets off to see to the rest herself.
      pl: >-
        Pani Szabo zostawia otwartą bramę i lampę na słupku, choć przy blasku miasteczka można już
        nocą czytać. Gdy przez tydzień nie słychać żadnego silnika, zdejmuje z haczyka twój kubek,
        znajduje na dnie odrobinę wody i ostrożnie znosi ją na sam dół. Rozlega się cichy syk, jakby
        ktoś kogoś uciszał. Potem bierze wózek, wkłada lepszy kapelusz i rusza sama załatwić resztę.
