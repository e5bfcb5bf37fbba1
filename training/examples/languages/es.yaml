# Model-written and model-labelled.
- question: "¿Por qué el Imperio inca construyó terrazas en los Andes?"
  answer: "Para cultivar en las laderas empinadas, creando superficies planas que además frenaban la erosión."
  answers: |
    main | terse | para sembrar en la montaña
    wrong | on_topic | para vigilar a los enemigos desde las laderas
    correct | paraphrase | asi tenian suelo llano para sus cosechas en los cerros y la lluvia no se llevaba la tierra
    partial | vague | por el relieve
    main | typo | para aser chacras donde era muy inclinado
    contradictory | antonym | para cultivar menos y aumentar la erosion
    wrong | misconception | eran gradas para ver las ceremonias
    wrong | echo | porque vivian en los andes
- question: "Defina usufructo."
  answer: "Derecho real que permite usar un bien ajeno y percibir sus frutos, con la obligación de conservar su forma y sustancia, sin adquirir la propiedad."
  answers: |
    main | incomplete | derecho a usar y disfrutar algo que es de otro
    contradictory | wrong_detail | derecho de usar un bien propio y venderlo cuando quieras
    correct | informal | puedes vivir en la cosa o quedarte con lo que produce sin ser el dueño, pero tienes q mantenerla como estaba
    partial | extra_only | hay que conservar el bien
    wrong | near_word | cobrar intereses abusivos por un prestamo
    wrong | sibling | adquirir la propiedad por poseer algo muchos años
    partial | vague | un derecho real sobre bienes
    main | typo | gozar de un vien ajeno y sus frutos
- question: "¿Qué función tiene la epiglotis?"
  answer: "Es una lámina de cartílago que tapa la laringe al tragar, impidiendo que el alimento pase a las vías respiratorias."
  answers: |
    main | informal | que la comida no se vaya a los pulmones
    partial | extra_only | es una lamina de cartilago
    contradictory | reversal | tapa el esofago al tragar para que el alimento pase a las vias respiratorias
    correct | paraphrase | hace de tapadera del conducto del aire cuando tragas y asi no entra comida
    wrong | sibling | vibra para producir la voz
    main | typo | cierra la larinje al deglutir
    partial | vague | tapa algo
    wrong | on_topic | fabrica saliva para ablandar el alimento
- question: "Cita tres consecuencias de la conquista de América para los pueblos indígenas."
  marks: 3
  points: ["gran mortandad, sobre todo por epidemias", "trabajo forzado", "pérdida de sus tierras", "imposición de la lengua o la religión"]
  answers: |
    +++- | informal | murieron un monton de viruela, los obligaron a ir a las minas y les quitaron el territorio
    ---+ | repeat | tuvieron que hablar castellano y hacerse cristianos
    x--+ | mixed | su poblacion crecio mucho y los evangelizaron
    ---- | on_topic | a europa llegaron la papa y el cacao
    -+-- | terse | la mita
    -+x- | mixed | trabajaban a la fuerza pero conservaron todas sus tierras
    +-++ | typo | epidemias mortales, despojo de tieras, relijion impuesta
    ---- | echo | tuvo muchas consecuencias para ellos
- question: "¿Qué es la liquidez de un activo?"
  answer: "La facilidad y rapidez con que puede convertirse en dinero efectivo sin sufrir una pérdida significativa de valor."
  answers: |
    main | informal | lo rapido q lo puedes pasar a plata
    wrong | sibling | el beneficio que da en relacion a lo invertido
    correct | paraphrase | que se pueda vender enseguida por efectivo sin tener que rebajarlo
    partial | vague | tiene que ver con el efectivo
    contradictory | antonym | cuanto mas cuesta convertirlo en dinero mas liquido es
    wrong | near_word | cuando la empresa cierra y liquida todo
    main | terse | how easily it turns into cash
    partial | extra_only | que no pierda valor
- question: "¿Cómo se llama el cambio de sólido a líquido?"
  answer: "Fusión"
  answers: |
    correct | typo | fucion
    wrong | near_word | fisión
    contradictory | antonym | solidificacion
    main | informal | derretirse
    wrong | sibling | condensacion
    correct | extra | es la fusion como le pasa al hielo
    contradictory | guesses | fusion o evaporacion o sublimacion
    wrong | echo | cambio a liquido
- question: "¿Por qué en las zonas costeras las temperaturas son más suaves que en el interior?"
  answer: "El mar se calienta y se enfría más despacio que la tierra, por lo que actúa como regulador térmico."
  answers: |
    correct | paraphrase | el agua tarda mas que el suelo en ganar y perder calor y eso modera el clima
    main | terse | el mar regula la temperatura
    contradictory | reversal | la tierra se calienta y se enfria mas despacio que el mar
    wrong | misconception | por que la sal absorve el frio
    wrong | echo | porque estan en la costa
    main | informal | el mar refresca en verano y suelta calor en invierno
    partial | vague | algo del agua
    wrong | on_topic | hay mas turismo y edificios altos
- question: "¿Qué es la isquemia?"
  answer: "Disminución o interrupción del flujo sanguíneo arterial a un tejido, que reduce su aporte de oxígeno y nutrientes y puede acabar en necrosis."
  answers: |
    main | terse | falta de riego en un organo
    contradictory | antonym | aumento del flujo sanguineo arterial a un tejido
    correct | paraphrase | llega poca sangre a una zona, se queda sin O2 ni alimento y se puede morir
    wrong | sibling | tener poca hemoglobina en la sangre
    partial | extra_only | puede dar necrosis
    wrong | sibling | salida de sangre de un vaso roto
    main | typo | cuando no yega suficiente sangre al tejido
    partial | vague | un problema de circulacion
- question: "¿Qué significa que el sufragio sea universal?"
  answer: "Que pueden votar todos los ciudadanos adultos, sin distinción de sexo, raza o riqueza."
  answers: |
    main | terse | votan todos los mayores de edad
    wrong | sibling | nadie puede saber a quien votas
    contradictory | wrong_detail | que pueden votar todos los ciudadanos adultos con riqueza
    correct | informal | da igual si eres hombre mujer pobre o de otra raza, siendo adulto votas
    wrong | near_word | que se vota igual en todos los paises del mundo
    partial | vague | tiene q ver con votar
    main | typo | todos tienen derecho a botar
    contradictory | negation | las mujeres no votan
- question: "¿Para qué sirve un fusible?"
  answer: "Protege el circuito: su hilo se funde y corta la corriente cuando esta es excesiva."
  answers: |
    correct | informal | si pasa demasiada corriente se quema el y se abre el circuito asi no se daña lo demas
    main | incomplete | corta la luz si hay sobrecarga
    contradictory | antonym | se funde cuando la corriente es muy baja
    wrong | sibling | almacena carga para el circuito
    partial | vague | por seguridad
    partial | extra_only | lleva un hilo
    main | terse | proteje de cortocircuitos
    wrong | sibling | para subir o bajar el voltaje
- question: "Explique qué son las economías de escala."
  answer: "Reducción del coste medio por unidad que obtiene una empresa al aumentar su volumen de producción, entre otras razones porque los costes fijos se reparten entre más unidades."
  answers: |
    main | informal | cuanto mas fabricas mas barata sale cada pieza
    contradictory | antonym | aumento del coste medio por unidad al aumentar la produccion
    correct | paraphrase | al producir en grande baja el costo unitario ya que lo fijo se divide entre mas productos
    partial | incomplete | cuando una empresa produce mas
    wrong | near_word | ordenar los paises de mas rico a mas pobre
    partial | vague | ahorrar costes
    wrong | sibling | pagar a cada trabajador segun su escala salarial
    main | terse | mas volumen menor coste medio
- question: "¿Qué fue la Reconquista?"
  answer: "El avance de los reinos cristianos sobre los territorios musulmanes de la península ibérica, que terminó en 1492 con la toma de Granada."
  answers: |
    main | informal | los cristianos le fueron quitando la peninsula a los musulmanes
    contradictory | reversal | el avance de los reinos musulmanes sobre los territorios cristianos
    partial | extra_only | acabo en 1492
    correct | paraphrase | expansion cristiana por al andalus hasta que cayo granada en 1492
    wrong | on_topic | el segundo viaje de colon a america
    partial | vague | unas guerras de la edad media
    wrong | sibling | expediciones cristianas para tomar jerusalen
    main | typo | cuando castilla y aragon ocuparon las tieras musulmanas
- question: "Indica dos ventajas y un inconveniente de la energía eólica."
  marks: 3
  points: ["es renovable", "no emite gases al funcionar", "depende de que haya viento / daña a las aves"]
  answers: |
    +++ | informal | no se acaba, no echa humo, pero si no sopla no hay luz
    +-- | repeat | es renovable e inagotable
    x++ | mixed | se agota pronto, no suelta co2 y mata pajaros
    --- | on_topic | se obtiene con aerogeneradores
    --+ | terse | lo malo: es intermitente
    ++x | mixed | renovable, sin emisiones y produce igual aya viento o no
    -x- | negation | emite muchos gases
    -+- | incomplete | no contamina el aire y nose mas
- question: "¿Por qué se elevan los globos aerostáticos?"
  answer: "El aire caliente del interior es menos denso que el aire frío que lo rodea."
  answers: |
    correct | reorder | el aire de afuera es mas denso q el caliente de adentro
    contradictory | antonym | el aire caliente del interior es mas denso que el frio
    main | informal | el aire caliente pesa menos
    wrong | misconception | el fuego lo empuja como un cohete
    partial | vague | por la densidad
    wrong | misconception | dentro no ay gravedad
    partial | incomplete | llevan un quemador
    main | typo | el aire calentado es mas lijero y sube
- question: "¿Qué es el habeas corpus?"
  answer: "Garantía por la que toda persona detenida puede exigir ser llevada sin demora ante un juez, para que este decida si la detención es legal o la ponga en libertad."
  answers: |
    main | incomplete | derecho a que un juez revise tu arresto
    wrong | near_word | que tiene que aparecer el cadaver para que haya delito
    correct | paraphrase | si te detienen pides que te presenten ya al juez y si fue ilegal te suelta
    wrong | sibling | derecho a acceder a tus datos personales y corregirlos
    partial | vague | una garantia de los detenidos
    contradictory | negation | permite tener a alguien detenido sin llevarlo ante un juez
    main | terse | recurso judicial contra detenciones ilegales
    wrong | sibling | derecho a no declarar contra uno mismo
- question: "¿Qué hacen las levaduras para que suba la masa del pan?"
  answer: "Fermentan los azúcares y desprenden dióxido de carbono, cuyas burbujas hinchan la masa."
  answers: |
    main | terse | sueltan co2
    contradictory | wrong_detail | fermentan los azucares y desprenden oxigeno
    correct | informal | se comen el azucar y echan CO2 que la infla con burbujitas
    wrong | misconception | chupan agua como una esponja y engordan
    partial | vague | una reaccion
    main | typo | producen gas al fermentar la arina
    wrong | on_topic | son hongos unicelulares
    wrong | echo | hacen que suba
- question: "¿Qué es la cavitación en una bomba?"
  answer: "Formación de burbujas de vapor cuando la presión del líquido cae por debajo de su presión de vapor; al implosionar después, erosionan el rodete y producen ruido."
  answers: |
    main | incomplete | se hacen burbujas de vapor por la baja presion
    partial | extra_only | hace ruido y desgasta el rodete
    contradictory | antonym | burbujas de vapor que se forman cuando la presion sube por encima de la de vapor
    correct | paraphrase | el fluido hierve donde baja mucho la presion y luego las burbujas colapsan picando los alabes y sonando
    wrong | sibling | sobrepresion al cerrar una valvula de golpe
    wrong | sibling | llenarla de agua antes de arrancar
    partial | vague | un fallo con burbujas
    main | typo | el liquido se baporiza en la succion y las burbujas implotan
- question: "¿Qué línea imaginaria divide la Tierra en hemisferio oriental y occidental?"
  answer: "El meridiano de Greenwich (meridiano 0°)"
  answers: |
    correct | typo | el de grenwich
    wrong | sibling | el ecuador
    correct | terse | meridiano cero
    partial | vague | un meridiano
    wrong | near_word | paralelo 0
    contradictory | guesses | ecuador o greenwich
    wrong | sibling | tropico de cancer
    correct | paraphrase | la linea de longitud 0 que pasa por londres
- question: "Nombra tres características del feudalismo."
  marks: 3
  points: ["vínculos de vasallaje", "economía basada en la tierra", "sociedad dividida en estamentos", "poder débil del rey"]
  answers: |
    +++- | paraphrase | se juraba fidelidad a un señor, vivian del campo y habia nobleza clero y campesinos
    -+-x | mixed | economia agraria y un rey con poder absoluto
    ---- | on_topic | fabricas, obreros y sindicatos
    --+- | repeat | habia estamentos, privilegiados y no privilegiados
    +--+ | typo | señores y basallos, el rey mandaba poco
    -xx- | antonym | vivian de la industria y todos eran iguales
    -+++ | terse | agricultura, estamental, monarquia debil
    ---- | non_answer | no me acuerdo profe
- question: "¿Por qué no sirven los antibióticos contra la gripe?"
  answer: "La gripe la causa un virus, y los antibióticos solo actúan sobre las bacterias."
  answers: |
    main | terse | xq es un virus
    contradictory | reversal | la gripe la causa una bacteria y los antibioticos solo actuan sobre virus
    correct | reorder | matan bacterias y la gripe es virica
    wrong | misconception | la gripe se hizo resistente de tanto usarlos
    partial | vague | son para otra cosa
    main | typo | no le asen nada a los virus
    wrong | on_topic | necesitan receta medica
    contradictory | negation | si sirven si tomas la caja entera
- question: "¿Qué se entiende por cultura organizacional?"
  answer: "Conjunto de valores, creencias y normas compartidos por los miembros de una organización, que orienta su comportamiento y la distingue de otras."
  answers: |
    main | incomplete | los valores y costumbres que comparte la gente de una empresa
    wrong | near_word | el nivel de estudios de los empleados
    correct | paraphrase | ideas principios y reglas comunes del personal que guian como actuan y le dan identidad propia
    partial | extra_only | lo que la distingue de otras
    wrong | sibling | el esquema de cargos y departamentos
    contradictory | antonym | creencias privadas de cada miembro que no comparte con los demas
    main | informal | la forma de pensar y hacer las cosas q tienen todos ahi
    wrong | echo | la cultura de la organizacion
- question: "¿Qué le ocurre al volumen de un gas si se duplica su presión a temperatura constante?"
  answer: "Se reduce a la mitad (ley de Boyle)."
  answers: |
    correct | terse | se divide entre 2
    contradictory | antonym | se duplica
    partial | vague | cambia
    contradictory | number | se reduce a la cuarta parte
    correct | informal | ocupa la mitad q antes
    partial | extra_only | ley de boyle
    contradictory | negation | nada queda igual
    correct | typo | vaja al 50%
- question: "¿Qué es un delta?"
  answer: "Terreno formado en la desembocadura de un río por acumulación de sedimentos, a menudo triangular."
  answers: |
    correct | informal | la tierra que se va juntando con el barro que deja el rio al llegar al mar
    partial | extra_only | algo triangular
    contradictory | wrong_detail | terreno formado en el nacimiento de un rio por erosion
    wrong | sibling | un rio que desemboca en otro
    main | typo | sedimentos en la desenbocadura
    wrong | sibling | curva muy cerrada del rio
    partial | vague | una parte del rio
    main | terse | deposito de arena al final del río
- question: "¿Qué es la disonancia cognitiva?"
  answer: "Malestar psicológico que surge al mantener dos ideas incompatibles, o al actuar contra las propias creencias, y que empuja a cambiar una de ellas o justificarse."
  answers: |
    main | informal | sentirte incomodo por pensar una cosa y hacer otra
    wrong | near_word | dificultad del cerebro para distinguir sonidos
    correct | paraphrase | tension por tener creencias que chocan, que te lleva a buscar excusas o cambiar de opinion
    partial | vague | un malestar psicologico
    contradictory | antonym | bienestar al mantener ideas compatibles con lo que haces
    wrong | sibling | perder memoria con la edad
    main | terse | conflicto interno entre ideas contradictorias
    wrong | wrong_detail | cuando dos personas tienen ideas incompatibles y discuten
- question: "¿Cómo se separa una mezcla de arena y limaduras de hierro, y por qué funciona?"
  answer: "Con un imán, porque atrae al hierro y no a la arena."
  answers: |
    correct | informal | le pasas un iman y solo se pega el hierro
    partial | one_of_two | con un iman
    contradictory | reversal | con un iman porque atrae a la arena y no al hierro
    wrong | sibling | con agua porque la arena se disuelve
    main | typo | imantacion, el fierro es magnetico
    wrong | sibling | destilando porque hierven distinto
    wrong | on_topic | es una mezcla heterogenea
    partial | vague | con algo que atraiga
