# Made from WordNet 3.0 by tablehand_evals.word_lists. Do not edit: english.yaml overrides it.
#
# This software and database is being provided to you, the LICENSEE, by
# Princeton University under the following license.  By obtaining, using
# and/or copying this software and database, you agree that you have
# read, understood, and will comply with these terms and conditions.:
#
# Permission to use, copy, modify and distribute this software and
# database and its documentation for any purpose and without fee or
# royalty is hereby granted, provided that you agree to comply with
# the following copyright notice and statements, including the disclaimer,
# and that the same appear on ALL copies of the software, database and
# documentation, including modifications that you make for internal
# use or for distribution.
#
# WordNet 3.0 Copyright 2006 by Princeton University.  All rights reserved.
#
# THIS SOFTWARE AND DATABASE IS PROVIDED "AS IS" AND PRINCETON
# UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR
# IMPLIED.  BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON
# UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANT-
# ABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE
# OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT
# INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR
# OTHER RIGHTS.
#
# The name of Princeton University or Princeton may not be used in
# advertising or publicity pertaining to distribution of the software
# and/or database.  Title to copyright in this software, database and
# any associated documentation shall at all times remain with
# Princeton University and LICENSEE agrees to preserve same.
thing: >-
  aalii aardvark aardwolf aba abaca abacus abalone abatis abattis abaya abdomen abdominal abducens abducent abecedarius
  abele abelia abelmosk abode abomasum aborticide abortifacient abortus above abradant abrader abrasive abrocome absinth
  absinthe absorbate absorbent absorber abstractionism abutment abysm abyss acacia acanthion acanthocyte acanthus
  acaracide acaricide acarid acarine acarus acaryote acatalectic accelerator accelerometer accentor acceptor access
  accessory acciaccatura accidental accolade accordion account accouterment accoutrement accroides ace acerola acervulus
  acetabulum acetal acetaldehyde acetaldol acetamide acetanilid acetanilide acetate acetin acetone acetphenetidin acetum
  acetyl acetylcholine acetylene achene achillea achimenes achira achondrite achromatin acicula acid acidophil
  acidophile acidophilus acinus ackee aconite acorn acoustic acquittance acridid acrocarp acrodont acrogen acrolein
  acromion acropolis acrosome acrylamide acrylate acrylic acrylonitrile act actin actinia actinian actiniarian actinide
  actinium actinoid actinolite actinometer actinomyces actinomycete actinomycin actinomyxidian actinon actinopod
  actinozoan activator active activewear actomyosin actuator aculea aculeus acumen acute acyl acylglycerol adamant
  adaptation adaptor addax addendum addition additive address adducing adduct adductor ade adelgid adenine adenoid
  adenosine adenovirus adermin adesite adhesion adhesive adit adjunct adjuvant admixture adnexa adobe adobo adornment
  adrenal adrenergic adrenosterone adsorbate adsorbent adulterant adulterator adumbration adventitia adz adze aeciospore
  aecium aegis aepyornis aerator aerial aerides aerie aerobe aerofoil aerogenerator aerogram aerogramme aerolite
  aerophyte aeroplane aerosol aery aeschynanthus affenpinscher afferent affidavit afghan aflatoxin afropavo afterbirth
  afterburner afterdamp afterdeck afters aftershaft afterthought agal agama agamete agamid agapanthus agar agaric agate
  agateware agave agent ageratum agglomerate agglomerator agglutinin agglutinogen aggregate aglet agnail agnathan agora
  agouti agrimonia agrimony agua aguacate agueweed aiglet aigret aigrette aiguilette ail ailanthus aileron aioli air
  airbrake airbrush airbus aircraft airdock airfoil airframe airgun airline airliner airlock airmailer airplane airscrew
  airship airway aisle aitchbone akaryocyte akaryote akee akvavit ala alabaster alanine alarm alarum alb albacore
  albatross albite albizia albizzia albuca albuginea album albumen albumin albuminoid alcahest alcapton alcohol alcove
  aldehyde alder alderfly aldohexose aldol aldose aldosterone ale alecost alehoof alembic aleph aleurone alewife
  alexandrite alfalfa alfilaria alfileria alga algae algarobilla algarroba algarrobilla algin algometer algorism alidad
  alidade aliment alimentation aliyah alizarin alizarine alkahest alkali alkaliser alkalizer alkaloid alkane alkanet
  alkapton alkene alkyd alkyl alkylbenzene alkyne allamanda allantois allegory allele allelomorph allemande allergen
  alleviant alley alleyway allgood allice alligator alligatorfish allis allmouth alloantibody allograft allograph
  allomorph allosaur allosaurus allotrope alloy allspice alluvion alluvium allyl almandine almandite almond alocasia
  aloe aloes alpaca alpenstock alpha alphabet alphavirus alsatian alstroemeria altar altarpiece altazimuth alternator
  althaea althea altimeter altocumulus altostratus alula alum alumbloom alumina aluminate aluminium aluminum alumroot
  alundum alveolus alyssum amadavat amalgam amaranth amarelle amaretto amaryllis amatungulu amber amberbell amberfish
  ambergris amberjack amblygonite ambo amboyna ambrosia ambulacrum ambulance ambulatory ambystomid ameba ameloblast
  ament americium amethopterin amethyst amide amidopyrine amine amino aminoalkane aminobenzine aminomethane aminopherase
  aminophylline aminoplast aminopyrine ammeter ammine ammo ammobium ammonia ammoniac ammonite ammonium ammonoid
  ammunition amnion amnios amniote amobarbital amoeba amorpha amorphophallus amoxicillin ampersand amphetamine amphibia
  amphibian amphibole amphibolite amphidiploid amphioxus amphipod amphitheater amphitheatre amphiuma amphora
  amphotericin amplifier ampoule ampul ampule ampulla amulet amygdala amygdalin amygdaloid amyl amylase amyloid amylum
  anachronism anaconda anaerobe anaesthetic anaglyph analecta analects analeptic analgesic analyser analyzer anamnesis
  anamorphism anamorphosis ananas anapsid anaspid anastigmat anastomosis anatomy anatotitan anatoxin anchor anchovy
  anchusa andelmin andesite andiron andradite andrena andrenid androecium androgen android andromeda androsterone
  andryala anemometer anemone aneroid anesthetic anesthyl aneurin angelfish angelica angelim angelique angiocarp
  angiogram angiopteris angioscope angiosperm angledozer anglerfish anglewing angleworm angostura angrecum angwantibo
  anhinga anhydride ani anil aniline animalcule animalculum animalization anime anion anionic anise aniseed anisette
  anisogamete anjou ankle anklebone anklet anklets ankus ankylosaur ankylosaurus anlage annelid annex annexa annexe
  annon annual annualry annulet annulus annunciator anoa anode anodyne anole anomalops anomalopteryx anopheline anorak
  anorthite anovulant ant antacid antbird anteater antefix antelope antenna anterior anthelminthic anthelmintic anther
  antheridium antherozoid anthophyllite anthozoan anthracite anthurium antiacid antiaircraft antiarrhythmic
  antibacterial antibaryon antibiotic antibody anticatalyst anticoagulant anticonvulsant antidepressant antidiabetic
  antidiarrheal antidiuretic antidote antielectron antiemetic antiepileptic antiflatulent antifreeze antifungal antigen
  antihistamine antiknock antilepton antilog antilogarithm antimacassar antimalarial antimatter antimeson antimetabolite
  antimicrobial antimicrobic antimony antimuon antimycin antimycotic antineoplastic antineutrino antineutron antioxidant
  antiparticle antipasto antiperspirant antiproton antiprotozoal antipruritic antipsychotic antipyretic antiquark
  antiquity antiseptic antiserum antispasmodic antistrophe antisyphilitic antitauon antitoxin antitussive antivenene
  antivenin antiviral antler antlion antrum anuran anus anvil anxiolytic aorta aoudad apar apatite apatosaur apatosaurus
  ape aperea aperient aperitif aperture aphanite aphid aphrodisiac apishamore aplacophoran aplite apodeme apoenzyme
  apolemia apologue apomict apomorphine aponeurosis apophysis apothecium apparatus apparel appendage appendicle
  appendicularia appendix appetiser appetizer apple applecart applejack applemint applesauce applet applewood appliance
  applicator applique appoggiatura appointment approach appurtenance apricot apron apse apsis apteryx aquamarine
  aquaplane aquarium aquatic aquatint aquavit aqueduct aquilege aquilegia arabesque arachnid arachnoid aragonite arak
  aralia arame arariba araroba araucaria arbalest arbalist arbor arborvirus arborvitae arbour arbovirus arbutus arcella
  arch archaebacteria archaeopteryx archaeornis archegonium archenteron archeobacteria archeopteryx archerfish
  archespore archesporium archiannelid archil archipallium archipelago architeuthis architrave archosaur archosaurian
  archway arctic arctiid arcus area areca arena arenavirus areola arere arethusa argal argali argasid argemone argent
  argentine argentinosaur argentite argil argillite arginine argon argonon argument argus argyle argyll argyrodite aril
  arishth arista ark arm armadillo armament armature armband armchair armet armguard armhole armilla armlet armoire
  armor armory armour armoury armpit armrest arms armyworm arnica aroid arpeggio arquebus arrack arraignment arras array
  arrester arrow arrowhead arrowroot arrowworm arse arsenal arsenate arsenic arsenical arsenide arsenopyrite arsine art
  artemisia arteria arteriogram arteriola arteriole artery arthrogram arthromere arthropod arthroscope arthrospore
  artichoke articulatio artillery artiodactyl arugula arui arum arytaenoid arytenoid asafetida asafoetida asarabacca
  asbestos ascidian asclepiad ascocarp ascolichen ascoma ascomycete ascospore ascot ascus asdic ash ashbin ashcake
  ashcan ashlar ashtray aside asp asparagine asparagus aspartame aspen aspergill aspersorium asphalt asphodel
  asphyxiator aspic aspidistra aspirator ass assagai assay assegai assemblage assembler assembly astatine aster asterion
  asterisk asterism asteroid asthenosphere astilbe astragal astragalus astrakhan astrantia astringent astrocyte
  astrodome astroglia astrolabe asylum atar ataractic atenolol athanor athar athenaeum atheneum atherodyde atheroma
  athodyd atlas atmometer atole atom atomiser atomizer atonalism atonality atrazine atrium atropine attachment attar
  attenuator attic attire aubergine audad audio audiocassette audiogram audiometer audiotape audiovisual auditorium
  auger augite auk auklet auricle auricula auriculare auriscope aurochs auroscope austenite autacoid authentication
  authorisation authorization auto autoantibody autobahn autobiography autobus autoclave autocoid autocue autofocus
  autogiro autograft autograph autogyro autoinjector autoloader automat automatic automation automobile autophyte
  autopilot autoplasty autoradiograph autosome autostrada autotroph autotype auxin avadavat avaram avens aventail
  aventurine avenue avocado avocet awl awlwort awn awning axe axerophthol axil axilla axis axle axletree axolemma
  axolotl axon axone axseed ayapana ayin azadirachtin azalea azedarach azederach azide azithromycin azoimide azote
  azurite baba babassu babbitt babiroussa babirusa babirussa babka baboon babushka bacca baccy bacillus bacitracin back
  backband backbench backboard backbone backcloth backdoor backdrop backhoe backing backlighting backlog backpack
  backplate backrest backsaw backseat backside backspace backspacer backstage backstay backstitch backswimmer backsword
  bacon bacteria bacteriacide bactericide bacteriophage bacteriostat bacterium bacteroid baddeleyite badger baffle bag
  bagasse bagatelle bagel baggage bagging bagpipe baguet baguette bailey bait baize bakeapple baklava balaclava
  balalaika balas balata balbriggan balcony baldachin baldric baldrick bale baleen balibago balk balkline ball ballade
  ballast ballcock balldress ballista ballock balloon balloonfish ballot ballpark ballpen ballpoint balm balmoral balsa
  balsam balsamroot baluster balusters balustrade bamboo ban banana bandage bandana bandanna bandbox bandeau bandelet
  bandelette banderilla bandicoot banding bandlet bandoleer bandolier bandoneon bandsaw bandstand bandtail bandwagon
  bandyleg baneberry bang bangle bangtail banian banister banjo banksia banner bannister bannock banquet banquette
  bantam banteng banting banyan baobab bap baptistery baptistry baranduki barb barbacan barbasco barbecue barbel barbell
  barbeque barberry barbet barbette barbican barbital barbitone barbiturate barbu barbwire bareboat barf barge bargello
  barilla barite barium bark barley barleycorn barm barmbrack barnacle barndoor barnyard barograph barometer baronduki
  barong baroreceptor barosaur barosaurus barouche barque barracouta barracuda barramundi barrel barrelfish barrenwort
  barrette barretter barricade barrier barrow bartlett bartonia barunduki baryon baryta barytes basalt bascule baseball
  baseboard basement basenji basidiocarp basidiolichen basidiomycete basidiospore basidium basil basin basinet basket
  basketball basophil basophile bassarisk basset bassine bassinet bassoon basswood bast baste bastille bastinado basting
  bastion bastnaesite bastnasite basuco bat batfish bath batholite batholith bathometer bathrobe bathtub bathymeter
  bathyscape bathyscaph bathyscaphe bathysphere batik batiste baton batrachian batten battercake battery batting
  battledore battlement battleship battlesight battlewagon batwing bauble baulk bauxite baya bayberry bayonet bazooka
  bbs bdellium beachball beachfront beachwear beacon bead beading beads beadwork beagle beak beaker beam bean beanbag
  beanie beanstalk beany bear bearberry bearcat beard bearnaise bearskin bearwood beaugregory beaver bechamel becket bed
  bedbug bedclothes bedcover bedder bedding bedframe bedpan bedpost bedrock bedroll bedspread bedstead bedstraw bee
  beebalm beebread beech beechnut beechwood beef beefalo beefburger beefcake beefsteak beefwood beeper beer beeswax beet
  beetle beetleweed beetroot beggarweed begonia behind beigel beignet belay belemnite belfry bell belladonna bellarmine
  bellbird bellflower bellpull bellwort belly bellyband bellybutton belt belting beltway beluga belvedere bema bench
  bend bender benedictine benjamin benne bennet benni benniseed benny bent bentonite bentwood benweed benzene benzine
  benzoate benzocaine benzodiazepine benzofuran benzoin benzol benzoquinone benzyl beret bergall bergamot bergenia
  berkelium berlin beroe berretta berry berth beryl beryllium besom beta betaine betatron betel beth bettong
  betweenbrain bevatron bevel beverage bezel bhang bialy bialystoker bib bicarbonate biceps bichloride bichromate bicorn
  bicorne bicuspid bicycle biddy bidet biennial bier bigarade bigeye biggin bighorn bight bignoniad bigos bijou bike
  bikini bilberry bilby bile bilestone bilge bilges bilimbi bilirubin bill billboard billet billfish billfold billhook
  billy billystick bilsted biltong bimetal bimli bin binary binder binding bindweed bine binturong bioarm biocatalyst
  biochip bioflavinoid biography biohazard biomass biotin biotite bioweapon biped biplane biprism birch birchbark bird
  birdbath birdcage birdcall birdfeeder birdhouse birdie birdlime birdnest birdseed birdsong biretta biriani birretta
  birthroot birthwort biryani biscuit bismark bismuth bison bisque bister bistre bit bitartrate bite biteplate bitewing
  bitmap bitok bitstock bitt bitter bittercress bittern bitternut bitterroot bitters bittersweet bitterweed bitterwood
  bitthead bitumastic bitumen bivalve black blackbeetle blackberry blackbird blackboard blackbody blackbuck blackcap
  blackcock blackdamp blackface blackfish blackfly blackhead blackheart blacking blackjack blackpoll blackseed
  blacksnake blacktail blackthorn blacktop blacktopping blackwash blackwood bladder bladdernose bladderpod bladderwort
  bladderwrack blade blaeberry blanc blancmange blank blanket blanquillo blastema blastocele blastocoel blastocoele
  blastocyst blastocyte blastoderm blastodisc blastomere blastomycete blastopore blastosphere blastula blazer blazon
  blazonry bleach bleb blende blender blennioid blenny bletia bleu blewits blimp blind blinder blindfold blindworm bling
  blini blinker blinks blintz blintze bliny blister bloater block blockade blockage blockbuster blockhouse blog blolly
  blood bloodberry bloodhound bloodleaf bloodmobile bloodroot bloodstone bloodstream bloodsucker bloodworm bloodwort
  bloom bloomer blossom blotter blouse blowball blower blowfish blowfly blowgun blowhole blowlamp blowpipe blowtorch
  blowtube blowup blubber blucher bludgeon blue bluebell blueberry bluebill bluebird bluebonnet bluebottle bluefin
  bluefish bluegill bluegrass bluehead blueing bluepoint blueprint bluestem bluestone bluethroat bluetick blueweed
  bluewing bluing blunderbuss blusher boa boar board boarding boardwalk boarfish boarhound boat boatbill boater boatyard
  bob bobber bobbin bobbysock bobbysocks bobcat bobfloat bobolink bobsled bobsleigh bobtail bobwhite bocconia bock bod
  bodice bodkin body bodywork boeuf bog bogbean bogmat bogy bohrium boiler boilerplate boilersuit bola bold boldface
  bole bolero bolete boll bollard bollock bollworm bolo bologna bologram bolograph bolometer bolster bolt bolti bolus
  bomb bombard bombardon bombazine bomber bombie bomblet bombproof bombsight bombycid bonavist bonbon bonce bonduc bone
  bonefish bonelet bonemeal boneset boneshaker bongo bonito bonnet bonnethead bonobo bonsai bonxie book bookcase bookend
  booklouse bookmark bookmarker bookmobile bookplate bookshelf boomerang boot bootee booth boothose bootie bootjack
  bootlace bootleg bootstrap booyong booze borage borate borax bordelaise borecole borer bornite boron borosilicate
  borrelia borsch borscht borsh borshch borsht borstal bortsch borzoi bosc boson bot bota botanical botfly bottle
  bottlebrush bottlecap bottleneck bottlenose bottom bottomland botulin botulinum botulinus botulismotoxin bouchee
  boucle bouffant bougainvillea bough bouillabaisse bouillon boulder boule boulevard boulle bouquet bourbon bourdon
  bourguignon bourtree boustrophedon boutonniere bovid bovine bow bowdlerisation bowdlerization bowel bower bowerbird
  bowfin bowhead bowknot bowl bowlder bowleg bowline bowsprit bowstring bowtie box boxberry boxcar boxfish boxthorn
  boxwood boysenberry bra brace bracelet bracer braces brachiopod brachyuran bracing bracken bract bracteole bractlet
  brad bradawl braid braiding brail braille brain braincase brainchild brainpan brainstem brake brakes bramble brambling
  bran branch branchia branchiopod branchiopodan branchlet brandy brandyball brandysnap brant brasier brass brassard
  brassavola brassie brassiere brattice bratwurst brazier brazil brazilwood breach bread breadbasket breadboard breadbox
  breadcrumb breadfruit breadroot breadstick breadstuff break breakable breakax breakaxe breakfast breakstone breakwater
  bream breast breastbone breastpin breastplate breastwork breath breathalyser breathalyzer breather breccia breech
  breechblock breechcloth breechclout breechloader bregma brent breve brevet brew brewage briar briard briarroot
  briarwood brick brickbat brickkiln brickwork bricole bridecake bridge bridgework bridle bridoon brief briefcase brier
  brierpatch brierwood brig brigandine brigantine brill brilliantine brim brimstone brine brinjal brioche briony briquet
  briquette brisket brisling bristle bristlegrass bristletail brit britt brittle brittlebush broach broadax broadaxe
  broadbill broadcloth broadloom broadside broadsword broadtail brocade broccoli brochette brocket brodiaea brogan
  brogue broiler brokerage brolly brome bromegrass bromeosin bromide bromine bromoform bronc bronchiole broncho
  bronchodilator bronchoscope bronchus bronco brontosaur brontosaurus bronze brooch brooder broodmare broody brooklime
  brookweed broom broomcorn broomstick broomweed broth brotula brougham brow browallia brownstone browntail brucine
  bruin brush brushwood bryanthus bryony bryophyte bryozoan bubble bubblejet bubbler bubbly buccula buck buckbean
  buckboard bucket buckeye buckle buckler buckleya buckram bucksaw buckshot buckskin buckthorn bucktooth buckwheat
  buckyball bud buddleia budgereegah budgerigar budgerygah budgie buffalo buffalofish buffer buffet bufflehead bufo bug
  bugbane buggy bugle bugleweed bugloss buhl build builder bulb bulbil bulblet bulbul bulghur bulgur bulkhead bull bulla
  bullace bullbat bullbrier bulldog bulldozer bullet bullethead bullfight bullfinch bullfrog bullhead bullhorn bullion
  bullnose bullock bullpen bullring bullrush bullshot bullterrier bulrush bulwark bumblebee bumboat bumf bumper bumph
  bun buna bunchberry bunchgrass bundle bung bungee bunk bunker buns bunsen bunt buntal bunting bunyavirus buoy bur
  burbot burden burdock bureau buret burette burger burgoo burgrass burin burka burl burlap burner burnoose burnous
  burnouse burnside burqa burr burrawong burrfish burrito burro bursa burster burthen burunduki bus busbar busby bush
  bushbaby bushbuck bushing bushtit buskin bust bustard bustier bustle butacaine butadiene butane butanol butanone
  butcherbird butene buteonine butt butter butterbean butterbur buttercrunch buttercup butterfat butterfish butterflower
  butterfly butterflyfish buttermilk butternut butterscotch butterweed butterwort buttock buttocks button buttonhole
  buttonhook buttonwood buttress buttressing butty butyl butylene butyrin buzzard buzzer bycatch bypass bypath byproduct
  byrnie byroad byssus byway cabana cabasset cabassous cabbage cabbageworm caber cabinet cabinetwork cable cabochon
  cabriolet cacao cachalot cache cachet cachou cacique cackler cacodyl cacography cacomistle cacomixle cactus cadaster
  cadastre cadaverine caddisworm caddy cadmium caecilian caecum caesium caffein caffeine caftan cage cagoule caiman
  caimitillo caimito cairn cairngorm caisson cake cakehole calaba calabash calabazilla calabura caladenia caladium
  calamari calamary calamine calamint calamus calanthe calash calcaneus calcedony calceolaria calceus calciferol
  calcimine calcite calcitonin calcium calculus caldron calean caleche calender calendula calf calfskin caliche calico
  caliculus californium caliper calisaya calk calkin calla calliandra calligraphy calliope calliopsis calliper callus
  calomel calorimeter calosoma calpac calpack caltrop calumet calvaria calx calycle calyculus calypso calypter calyptra
  calyx cam camachile camail camas camash camass camber cambium cambric camcorder camel camelhair camelia camellia
  camelopard cameo camera camion camise camisole camlet camo camomile camosh camouflage campanile campanula campeachy
  camphor camphorweed campion campstool camshaft camwood can canafistola canafistula canaliculus canape canavanine
  cancel cancerweed candelabra candelabrum candelilla candida candle candleberry candlenut candlepin candlesnuffer
  candlestick candlewick candlewood candy candyfloss candytuft candyweed cane canecutter canella cangue canid canine
  caning canistel canister cankerweed cankerworm canna cannabin cannabis cannelloni cannikin cannister cannon cannonball
  cannula canoe canola canon canopy cant cantala cantaloup cantaloupe canteen canthus cantilever cantle canvas
  canvasback canvass caoutchouc cap capacitance capacitor caparison cape capelan capelin caper capercaillie capercailzie
  capeweed capibara capillary capitalisation capitalization capitate capitulation capitulum capiz caplin capon capote
  cappelletti cappuccino caprifig caprimulgid capsaicin capsicum capsid capstan capstone capsule capuchin capulin caput
  capybara car carabao carabiner caracal caracara carack caracolito caracul carafe caragana carageen carambola caramel
  carancha caranda caranday carangid carapace caravan caraway carbamate carbamide carbide carbine carbohydrate
  carbomycin carbon carbonado carbonara carbonate carbonyl carboxyl carboy carbuncle carburetor carburettor carcajou
  carcase carcass carcinogen card cardamom cardamon cardamum cardboard cardcase cardcastle cardhouse cardia cardigan
  cardinalfish cardiograph cardoon caret cargo caribe caribou carillon carina carinate carissa carminative carnallite
  carnation carnauba carnelian carnivore carnosaur carnotite carob caroche carotene carotenoid carotin carousel carp
  carpal carpel carpenteria carpet carpetbag carpeting carpetweed carpophore carpospore carpus carrack carrageen
  carrageenan carrageenin carragheen carrefour carrel carrell carriage carriageway carrion carrizo carrot carrousel
  carryall carrycot cart carthorse cartilage carton cartouch cartouche cartridge cartroad cartwheel caruncle caruncula
  carvedilol carving caryatid caryopsis casaba casava cascabel cascara cascarilla casebook casein casement caseworm
  cashbox cashcard cashew cashmere cask casket caspase casque casquet casquetel cassareep cassava casserole cassette
  cassia cassie cassiri cassiterite cassock cassowary cast casting castor casuarina cat catafalque catalase catalectic
  catalpa catalufa catalyst catamaran catamount catamountain catananche cataphract cataphyll cataplasm catapult cataract
  catarrhine catbird catboat catbrier catchall catchfly catchment catchweed catclaw catechin catecholamine catechu
  caterpillar catfish catgut cathartic cathartid cathedra catheter cathode catholicon cation catkin catling catmint
  catnip catostomid catsup cattail cattalo cattle cattleship cattleya catwalk cauda caudate caudex caul cauldron
  cauliflower caulk caulking causeway caustic cauterant cautery cavalla cavern cavetto caviar caviare cavum cavy cayenne
  cayman cayuse cazique cecropia cecum cedar cedarbird cedarwood cedilla cefuroxime ceibo ceiling celandine celeriac
  celery celesta celestite cell cellar cellarage cellaret cello cellophane cellphone cellulite celluloid cellulose
  cellulosic celom celoma celtuce cembalo cement cementite cementum cenotaph censer centaury center centerboard
  centerpiece centipede centrarchid centreboard centrepiece centrifuge centriole centromere centrosome centrum
  cephalaspid cephaloglycin cephalopod cephaloridine cephalothin ceramic ceras cerastes cerate ceratin ceratodus
  ceratopsian ceratosaur ceratosaurus ceratozamia cercaria cere cereal cerebellum cerebrum cerecloth cerement ceresin
  ceriman cerium cero certificate certiorari cerumen ceruse cerussite cervid cervix cesium cesspit cesspool cestode
  cetacean cetchup cetrimide chabasite chabazite chachalaca chacma chad chadar chaddar chadlock chador chaenactis chaeta
  chaetodon chaetognath chafeweed chaff chaffinch chaffweed chain chainsaw chair chairlift chaise chaja chalaza
  chalcanthite chalcedony chalcid chalcidfly chalcocite chalcopyrite chalice chalk chalkboard chalkpit chalkstone
  challah challis chalybite chamaeleon chamber chamberpot chambray chamfer chamfron chammy chamois chamomile chamosite
  champagne champaign chanal chanar chancel chancery chandelier chandlery chanfron channel chantarelle chanter
  chanterelle chantry chapati chapatti chapeau chapiter chaplet chapter char charabanc characid characin charcoal chard
  charger chariot charlock charlotte charm charnel charr chart charter chase chasm chassis chasuble chat chatterbox
  chaulmoogra chaulmugra chaw cheat cheatgrass check checkerberry checkerbloom checkerboard checkout checkrein cheddar
  cheek cheekbone cheekpiece cheese cheeseboard cheeseburger cheesecake cheesecloth cheeseflower cheetah cheewink
  chelate chelicera chelonian chemical chemise chemistry chemoreceptor chenfish chenille cheque chequer cherimolla
  cherimoya cheroot cherry cherrystone chert chervil chess chessboard chessman chest chesterfield chestnut chetah chevre
  chevron chevrotain chew chewink chiaroscuro chiasm chiasma chicane chicha chichipe chick chickadee chicken chickeree
  chickpea chickweed chicle chicory chicot chiffon chiffonier chigetai chigger chiggerflower chignon chigoe chile chili
  chilli chilly chimaera chime chimney chimneypiece chimneypot chimneystack chimp chimpanzee chin china chinaberry
  chinaware chincapin chinch chincherinchee chinchilla chinchillon chinchona chine chinkapin chino chinoiserie chinook
  chinquapin chintz chip chipboard chipmunk chipolata chipotle chirography chiropteran chisel chitin chitlings chitlins
  chiton chittamwood chitterlings chittimwood chive chives chlamydia chlamydospore chlamyphore chlamys chloramine
  chlorate chlorella chlorenchyma chlorhexidine chloride chlorine chlorite chlorobenzene chloroform chlorofucin
  chlorophyl chlorophyll chlorophyte chloropicrin chloroplast chloroprene chloroquine chlorpyrifos chlorthalidone
  choanocyte choc chock chocolate choir choke chokecherry chokedamp chokey choky choler cholesterin cholesterol choline
  cholinesterase cholla chondrichthian chondrin chondriosome chondrite chondrule chop chopine chopper chopsteak
  chopstick chordamesoderm chordate chordomesoderm chordophone chorion chorizo choroid chou chough chow chowchow chowder
  chrestomathy chrism chrisom christella chromate chromatid chromatin chromatogram chrome chromite chromium chromogen
  chromophore chromoplast chromosome chromosphere chronicle chronograph chronometer chronoscope chrysalis chrysanthemum
  chrysarobin chrysoberyl chrysolite chrysomelid chrysopid chrysoprase chrysotile chub chuck chuckwalla chuddar chufa
  chukka chunga chunnel church churidars churn chute chutney chyle chylomicron chyme chymosin cicada cicala cichlid
  cider ciderpress cigar cigaret cigarette cigarfish cigarillo cilantro ciliate ciliophoran cilium cimarron cinch
  cinchona cinchonine cincture cinder cinema cineraria cinerarium cingulum cinnabar cinnamene cinnamon cinquefoil
  circlet circuit circuitry circumflex cirio cirrhus cirriped cirripede cirrocumulus cirrostratus cirrus cisco cistern
  cisterna cistron citadel citation cither cithern citole citrange citrate citrin citrine citron citronwood citrulline
  citrus cittern cityscape cive civet clabber clack cladding cladode cladophyll clam clambake clammyweed clamp clamshell
  clapboard clapperboard clarence claret clarinet clarion claro clary clasp classic clast claustrum clavichord clavicle
  clavier claw clawhammer claxon clay claymore claystone clayware cleaner cleanser clearstory clearway clearweed cleat
  cleaver cleavers clef cleft cleg clegg cleistocarp cleistothecium clematis clementine clench cleome clepsydra
  clerestory clerid clerihew clevis clianthus click climber clinch clincher cling clingfish clingstone clinic clinid
  clink clinker clinometer clintonia clip clipboard clipper clipping clit clitoris clivers cloaca cloak cloche clock
  clocks clockwork clodhopper clog cloisonne clomipramine closet closeup clostridia clostridium clot clotbur cloth
  clothes clothesbrush clotheshorse clothesline clothespin clothespress clothing cloud cloudberry clout clove clover
  cloverleaf cloveroot clozapine club clubhead clue clumber clunch clupeid clusia clypeus cnidarian coachwhip coagulant
  coagulase coagulator coagulum coal coalbin coalhole coalpit coaming coastland coat coatdress coatee coati coating
  coatrack coattail coax cob cobalamin cobalt cobaltite cobble cobblers cobblestone cobia cobnut cobra cobweb coca
  cocain cocaine cocarboxylase cocci coccidium coccobacillus coccus coccyx cochin cochineal cochlea cockade cockateel
  cockatiel cockatoo cockchafer cocker cockerel cockhorse cockle cocklebur cockleburr cockleshell cockloft cockroach
  cockscomb cocksfoot cockspur cocktail coco cocoa cocoanut cocobolo coconut cocoon cocoswood cocoyam cocozelle
  cocuswood cod coda code codeine codfish codicil codling codon codpiece coelacanth coelenterate coelenteron coelogyne
  coelom coelophysis coelostat coenzyme cofactor coffee coffeeberry coffeecake coffeepot coffer cofferdam coffin
  cogwheel coho cohoe cohosh cohune coif coiffure coign coigne coil coir coke col cola colander colchicine coldcream
  cole coleslaw coleus colewort colicroot coliphage coliseum collage collagen collagenase collar collarbone collard
  collards collation collectable collectible college collembolan collet collider collie collimator collins collodion
  colloid collotype collyrium colobus cologne colon colonnade colonoscope colophon colophony coloradillo colorimeter
  coloring colostrum colour colouring colt coltan colter coltsfoot colubrid colugo columbarium columbary columbine
  columbite columbium columbo column columnea colza coma comatulid comb combine combretum combustible come comedo
  comestible comet comfit comfrey comma commelina commemorative commendation commensal commissariat commissure commode
  commodity commutator commuter compact companionway compartment compass complex component composite composition compost
  compote compound compress compressor compsognathus computer con conacaste concealment concentrate conceptus concertina
  concession conch concha conchfish concoction concordat concourse concrete concretion condensate condenser condiment
  conditioner condom condor conduit condyle condylion cone coneflower conenose conessi coney confect confection
  confectionery conferva confetti confit confiture conge congee congenator congener congeneric conger conglomerate congo
  congou conidiophore conidiospore conidium conifer conima conjugate conjunctiva conk conker connecter connection
  connective connector conodont conservatory conserve conserves consignment console consolidation consomme conspecific
  constantan constellation constituent constitution constraint constrictor container containership containment
  contaminant contamination continent contour contraband contrabass contrabassoon contraceptive contract contrafagotto
  contrail contraption contrivance convector convenience conventicle converter convertible convertor conveyance
  convictfish convolution convolvulus cony cooker cookfire cookie cookout cookstove cookware coolant cooler cooling
  coolwart coondog coonhound coonskin coontie coot cooter cootie copaiba copal copaline copalite cope copepod copestone
  copier coping copolymer copper copperhead copperplate copperware copra coprolite coprolith copy copyholder copyright
  coquille coracan coracle corakan coral coralbells coralberry coralroot coralwood coralwort corbel corbiestep corbina
  corchorus cord cordage cordgrass cordial cordierite cordite cordon cordovan corduroy cordwood core coreid coreopsis
  corer corgi coriander corium cork corkboard corkscrew corkwood corm cormorant corn cornbread corncrake cornea cornel
  cornelian corner cornerstone cornet cornetfish corneum cornflour cornflower cornhusk cornice cornmeal cornpone
  cornsilk cornsmut cornstalk cornstarch cornu corolla corona coronal coronet coronilla coronion corozo corporation
  corpus corpuscle corral corrective correspondence corrida corrosive corsage corselet corset corslet cortex corticoid
  corticosteroid corticosterone corticotrophin corticotropin cortina corundom corundum corvette corydalis corymb
  coryphantha corythosaur corythosaurus cos coscoroba cosh cosmea cosmetic cosmid cosmography cosmos cosmotron costa
  costia costmary costume costusroot cosy cot cote cotinga cotoneaster cotton cottonmouth cottonseed cottontail
  cottonweed cottonwick cottonwood cotyledon coucal couch cougar coulisse coulter coumarone countenance counter
  counterbalance counterbore counterfeit counterfoil counterpane counterpart counterpoise counterpoison countersign
  countersink counterstain countertop counterweight coupe coupler coupling coupon courbaril courgette courlan court
  courtyard couscous couverture covenant cover coverall covering coverlet covert coville cow cowage cowbell cowberry
  cowbird cowcatcher cowfish cowherb cowhide cowl cowlick cowling cowpea cowpie cowrie cowry cows cowskin cowslip coxa
  coxsackievirus coydog coyol coyote coypu cozy crab crabapple crabgrass crabmeat crack cracker crackerberry crackle
  crackleware crackling cracklings cradle craft crake cramp crampbark crampfish crampon crampoon cranberry crane
  cranesbill craniate craniometer cranium crankshaft cranny crapaud crape crapper crappie crate craton cravat craw
  crawdad crawdaddy crawfish crayfish crayon crazyweed cream creamcups creamer crease creashak creatin creatine creation
  credence credential credentials credenza creel creeper creese cremains crenel crenelation crenellation crenelle
  creosol creosote crepe cresol cress crest cretonne crevasse crevice crewelwork crewet crib cricket crimp cringle
  crinkleroot crinoid crinoline crisp cristal cristobalite critique critter croaker crochet crocheting crock crockery
  crocket crocodile crocodilian crocolite crocus croissant cromlech cromorne crookneck crop croquette crosier cross
  crossbar crossbeam crossbench crossbill crossbow crossbreed crosscut crosse crosshead crossheading crossing crossjack
  crosspiece crossroad crosstie crosswalk crossway crotal crotalaria crotaphion crotch croton crotonbug crottal crottle
  croup croupe crouton crow crowbait crowbar crowberry crowfoot crown crownbeard crownwork crozier crucible crucifer
  crucifix crud crude crudites cruet cruiser cruller crumb crumhorn crumpet crupper crus cruse crush crusher crust
  crustacean crutch cryocautery cryogen cryolite cryometer cryoscope cryostat crypt cryptocoryne cryptogam cryptogram
  cryptograph cryptomonad cryptophyte crystal crystallite ctene ctenidium ctenophore cubbyhole cubeb cubitiere cubitus
  cuckooflower cuckoopint cucumber cucurbit cud cudbear cudgel cudweed cue cuff cufflink cuirass cuisine cuisse cuke cul
  culdoscope cullender cullis culm culotte cultivar culverin culvert cum cumarone cumfrey cumin cummerbund cumquat
  cumulonimbus cumulus cuneiform cunner cup cupboard cupcake cupel cupflower cupola cuppa cupper cuprite cupronickel
  cupule cur curacao curacoa curare curassow curative curb curbing curbside curbstone curd cure curet curette curio
  curiosity curium curl curler curlew currajong currant currawong curry currycomb cursive cursor curtain cuscus cushat
  cushaw cushion cushioning cusk cusp cuspid cuspidation cuspidor custard cut cutaway cutch cuticle cuticula cutin cutis
  cutlas cutlass cutlassfish cutlery cutlet cutoff cutout cutting cuttle cuttlefish cutwork cutworm cyanamid cyanamide
  cyanide cyanite cyanobacteria cyanocobalamin cyanogen cyanohydrin cyanuramide cyberart cyberspace cycad cyclamen
  cyclohexanol cyclooxygenase cyclopropane cyclops cyclorama cycloserine cyclostome cyclostyle cyclotron cyder cygnet
  cylinder cylix cyma cymatium cymbal cymbid cymbidium cyme cymene cymling cymograph cymule cynancum cynodont cypre
  cypress cyprinid cyprinodont cypripedia cyrilla cyst cysteine cystine cystolith cytidine cytochrome cytokine cytokinin
  cytol cytolysin cytomembrane cytophotometer cytoplasm cytoplast cytosine cytoskeleton cytosmear cytosol cytostome
  cytotoxin dabchick dace dachshund dachsie dacite dacryocyst dacryon dactyl dado daffodil dag dagame dagga dagger
  daggerboard daguerreotype dah dahl dahlia daikon dainty daiquiri dais daishiki daisy daisybush dak daleth dallisgrass
  dalmatian dalo dam damar damascene damask dammar damourite dampener damper damselfish damselfly damson danaid
  dandelion dander dandruff danewort dangleberry danish daphne daphnia dapsone darmstadtium darn darnel dart dartboard
  darter das dashboard dasheen dashiki dassie dasymeter dasyure dasyurid daub davallia davenport davit daw daybed
  daybook dayflower dayfly daylily daystar deadbolt deadlight deadwood dealfish deathbed deathtrap deathwatch debenture
  debris debugger decaf decal decalcomania decanter decapod decarboxylase decasyllable decidua deck deckle declension
  declination declinometer decoagulant decolletage decongestant decor decoration decoupage decree decumary decussation
  deed deedbox deep deer deerberry deerhound deerskin deerstalker defibrillator defilade defile deflector defoliant
  defoliator defroster dehydroretinol deicer deinocheirus deinonychus dejection dejeuner delavirdine delft delicacy
  delicatessen delineation deliverable delphinium deltoid demantoid demerara demerit demiglace demijohn demisemiquaver
  demister demitasse demodulator demulcent denaturant dendrite dendrobium denotation densimeter densitometer denticle
  dentifrice dentin dentine dentition denture deodar deodorant deodourant deoxyadenosine deoxycytidine deoxyephedrine
  deoxyguanosine deoxyribose deoxythymidine depiction depilator depilatory deposit depressant depression depressor derby
  derivative derma dermatome dermis derrick derriere derringer derris derv desiccant desideratum desipramine desk
  desktop desmid dessert destroyer detector detent detergent determinant determiner detonator detour detritus deuterium
  deuteron deutzia device devilfish devilwood devise dew dewberry dewlap dextrin dextroglucose dextrose dhak dhal dhava
  dhawa dhole dhoti dhow diacritic diadem diaeresis diaglyph diagram dial dialyzer diamagnet diamante diamine diamond
  diamondback diapason diapensia diaper diapheromera diaphone diaphoretic diaphragm diaphysis diapsid diarthrosis diary
  diastema diatom diatomite diazonium dibber dibble dibranch dibranchiate dibucaine dicamptodon dicamptodontid dice
  dicer dichloride dichondra dichromate dickey dickie dicky dicot dicotyledon dicoumarol dictostylium dictyosome
  dicumarol dicynodont didanosine dideoxyinosine die dielectric diencephalon dieresis diesel diesis diestock diet
  dietary differential difflugia diffuser diffusor digester digestive digit digitalin digitalis digitigrade digitiser
  digitizer digitoxin digram digraph dihybrid dika dilater dilator dildo dill dillenia diluent dilutant dilution dime
  dimer dimetrodon dimity dimmer dimple dinghy dingo dinkey dinky dinner dinnerware dinoceras dinocerate dinoflagellate
  dinosaur diode diol dioon diorama diorite dioxide dioxin diplococcus diplodocus diploid diploma dipole dipper dipstick
  dipteran dipterocarp dipteron diptych dirigible dirk dirndl dirt disa disaccharidase disaccharide disambiguator disc
  discard discharge discina disco discomycete disguise dish dishcloth dishpan dishrag dishtowel dishware dishwasher
  dishwater disinfectant disk diskette dispenser display disposable disquisition dissertation dissolve dissolvent
  dissolver distaff distemper distillate distillation dit dita ditch ditchmoss dithyramb dittany ditto diuretic divan
  divestiture diwan dixie dobbin dobson dobsonfly dock dockage doctorate doctorfish document dodder doe doeskin dog
  dogbane dogcart dogfish doggerel doggie doggy dogie dogleg dogsled dogtooth dogwood dogy doily doliolum doll
  dollarfish dolly dolman dolmas dolmen dolomite dolphin dolphinfish domatium dombeya dome domicile dominant domino
  dongle donjon donkey donut doob doodad doodia doodle doodlebug doohickey doojigger door doorbell doorcase doorframe
  doorhandle doorjamb doorknob doorknocker doorlock doornail doorplate doorpost doorsill doorstep doorstop doorstopper
  doorway dopa dope dorbeetle dormer dormouse dorsum dory dosage dose dosemeter dosimeter dossal dossel dossier dot
  dotrel dotterel dottle doubler doublet doubletree douche dough doughnut doura dourah douroucouli dove dovecote dovekie
  dovetail dowdy dowel dowitcher down downcast downer downstage downstroke doxazosin doxepin doxorubicin doxycycline
  doyley doyly dozer draba dracaena dracontium draft dragee dragnet dragonet dragonfly dragonhead drain drainboard
  drainpipe drainplug drake drama drape drapery draught drawbar drawbridge drawer drawing drawknife drawnwork drawshave
  drawstring dray drayhorse dreadlock dreadnaught dreadnought dredge dredger dress dresser dressing drey dribble drier
  driftfish driftwood drill drink drinkable drip drippings dripstone drive drivel driveshaft driveway drogue dromaeosaur
  dromedary dronabinol drone dropline dropper droppings dropseed droshky drosky drosophila dross drove drug drugget drum
  drumfish drumhead drumlin drumstick drupe drupelet drydock dryer dryopithecine drypis drywall dubbin dubbing dubnium
  duck duckbill duckboard duckling duckpin duckweed duct ductule ductulus dudeen duff duffel duffle dug dugong dugout
  dulciana dulcimer dulse dumbbell dumbwaiter dumdum dumpcart dumper dumpling dumplings dun dung dungaree dungeon dunlin
  dunnock duodenum duplicate duplication duplicator dura duramen durian durion durmast durra durum dust dustbin dustcart
  dustcloth duster dustmop dustpan dustrag duvet dye dyestuff dyeweed dyewood dynamite dynamo dynamometer dysprosium
  dziggetai eagle eaglet ear eardrop eardrum earflap earlap earlobe earmark earmuff earphone earpiece earplug earring
  earth earthball earthenware earthnut earthstar earthtongue earthwork earthworm earwax earwig easel eatable eatage eats
  ebonite ebony echelon echidna echinocactus echinococcus echinoderm echinus echogram echovirus eclair eclogue ecrevisse
  ecstasy ectoblast ectoderm ectoparasite ectoplasm ectoproct ectotherm ectozoan ectozoon edaphosaurus edda eddo
  edelweiss edentate edge edging edible editing edmontosaurus eel eelblenny eelgrass eelpout eelworm efferent effigy
  effluent effluvium eft egg eggar eggbeater eggcup egger eggfruit eggnog eggplant eggs eggshake eggshell eggwhisk egis
  eglantine egret eider eiderdown eight eimeria einsteinium ejaculate eland elaphure elapid elasmobranch elastase
  elastic elastin elastomer elater elaterid elbow elderberry elecampane electric electrode electrograph electrolyte
  electrolytic electromagnet electrometer electron electrophorus electroplate electroscope electrum elegy element elemi
  elephant elevated elevator eliminator elixir elk elkhound elkwood ell elm elmwood elongation elsholtzia eluate elver
  elytron emanation embankment embellishment ember emblem embossment embouchure embrasure embrocation embroidery embryo
  emerald emergency emery emetic eminence emission emitter emmenagogue emmer emmet emollient empennage empty emu
  emulsifier emulsion enamel enamelware enamine enantiomer enantiomorph enarthrosis enation encaustic encephalartos
  encephalogram encephalon enchilada enclosure encolure encrustation encumbrance encyclical endameba endemic endive
  endoblast endocardium endocarp endocranium endocrine endoderm endogen endolymph endometrium endoneurium endonuclease
  endoparasite endoplasm endorphin endoscope endoskeleton endosperm endospore endosteum endothelium endotoxin endozoan
  endplate energid enfeoffment engelmannia engine engineering enginery engraving enjoining enjoinment enkephalin
  enlarger enlivener enol ensilage entablature entanglement entellus enterics enterobacteria enteroceptor enterokinase
  enterolith enteron enterotoxin enterovirus entire entoblast entoderm entomion entoparasite entoproct entozoan entozoon
  entrails entrance entranceway entrant entrecote entree entremets entrenchment entrepot entresol entric entry entryway
  envelope envoi enzyme eohippus eolith eoraptor eosin eosinophil eosinophile epacris epaulet epaulette epauliere epee
  ependyma epergne ephedra ephedrine ephemeral ephemerid ephemeron ephemeropteran epic epicalyx epicanthus epicardia
  epicardium epicarp epicondyle epicranium epidendron epidermis epidiascope epididymis epigastrium epiglottis epigraph
  epilator epilog epilogue epiphyllum epiphysis epiphyte episcia episome episperm epistle epitaph epithalamium
  epithelium epitope epizoan epizoon epoxy epsilon eptatretus equaliser equalizer equatorial equid equine equipage
  equipment eraser erasure erbium erection ergocalciferol ergometer ergosterol ergot ergotamine erica eringo eriogonum
  ermine ern erne erwinia eryngo erythrina erythrite erythroblast erythrocyte erythrolysin erythropoietin escalator
  escallop escapement escargot escarole escarp eschalot eschar escherichia escolar escritoire escrow escutcheon
  esophagoscope esophagus espadrille espalier esparcet esplanade espresso essay essence essential essonite ester
  estimation estradiol estragon estriol estrogen eta etagere etamin etamine etcetera etching ethanal ethanamide ethane
  ethanediol ethanoate ethanol ethene ethernet ethmoid ethoxyethane ethyl ethylene ethyne etna etui etymology eubacteria
  eubacterium eucalypt eucalyptus eucaryote eudiometer euglena euglenid euglenoid euglenophyte eukaryote euphonium
  euphorbium euphoriant euronithopod europium eurypterid eusporangium eutectic eutherian evangel evaporite evaporometer
  eveningwear evergreen everlasting ewe ewer excavation excelsior excerpt excerption excision excitant excrement
  excrescence excreta excretion exerciser exercycle exfoliation exhalation exhaust existence exit exocarp exocrine
  exoderm exogen exon exonuclease exordium exoskeleton exosphere exotherm exotoxin expanse expectorant explosive export
  exportation express expressway extensor exteroceptor extinguisher extract extractor extravasation extremity exudate
  exudation exuviae eyas eyeball eyebath eyebrow eyecup eyeglass eyehole eyelash eyelet eyelid eyeliner eyepatch
  eyepiece eyeshade eyeshadow eyetooth eyewash eyra eyrie eyry ezed fabric facade face faceplate facia facial facing
  facsimile faecalith faeces faggoting fagoting faience faille fairlead fake falafel falchion falcon falderol fall
  fallal fallboard fallout fallow falls falsie fan fanaloka fancywork fang fanion fanjet fanlight fanny fantail fanweed
  fanwort farce farfalle farina farkleberry farmland farmstead farmyard farthingale fascia fascicle fascicule fasciculus
  fastening fastnacht fastness fat fatback fathometer fatwah fauces faucet fauld faulting fauteuil fawn fax feast
  feather featherbed featheredge featherfoil feathertop feature febrifuge fecalith feces fecula fedelline federita
  fedora feed feedbag feeder feedstock feeler feijoa feist felafel feldspar felid feline fell felloe felly felspar felt
  felucca felwort female femoris femur fen fence fencing fender fenestella fenestra fenland fennel fenugreek fergusonite
  fermata ferment fermion fermium fern ferret ferricyanide ferrite ferritin ferrocerium ferroconcrete ferrocyanide
  ferrule ferry ferryboat fertiliser fertilizer ferule fescue fess fesse festering festoon festoonery feterita fetich
  fetish fetlock fetoprotein fetoscope fetter fetterbush fettuccine fettuccini fetus feverfew feverroot fez fiat fiber
  fiberboard fiberglass fiberscope fibre fibreboard fibreglass fibril fibrin fibrinase fibrinogen fibrinolysin
  fibrinopeptide fibroblast fibrocartilage fibula fice fichu fiction fiddle fiddlehead fiddleneck fiddlestick fieldfare
  fieldmouse fieldstone fieldwork fife fig figeater figure figurine figwort filaggrin filago filagree filament filaree
  filaria filature filbert file filefish filet filigree filing fill fillagree filler fillet filling filly filovirus
  filter filth filtrate filum fimbria fin finale finback finch finding finery finger fingerboard fingerflower fingerling
  fingernail fingerpaint fingerprint fingerroot fingerstall fingertip finial finnan finocchio fipple fir firearm
  fireball firebird fireboat firebomb firebox firebrand firebrat firebrick fireclay firecracker firedamp firedog firefly
  firelighter firelock fireplace fireplug fireroom fireside firestone firethorn fireweed firewood firkin firmware fish
  fishbone fishbowl fishgig fishhook fishnet fishpaste fishplate fishworm fissiped fissure fist fistula fitch fitment
  fitting five fixative fixing fixings fixture fizgig fizz flab flag flagellate flagellum flageolet flagfish flagging
  flagon flagpole flagroot flagship flagstaff flagstone flail flake flambeau flamboyant flamefish flameflower
  flamethrower flamingo flan flange flank flannel flannelbush flannelette flap flapcake flapjack flaps flashback
  flashboard flashboarding flashbulb flashgun flashing flashlight flask flat flatbed flatboat flatbread flatbrod flatcar
  flatfish flathead flatiron flattop flatware flatwork flatworm flavin flavivirus flavone flavonoid flavorer flavoring
  flavourer flavouring flax flaxseed flea fleabane fleawort fleck fleece flesh flexor flicker flickertail flight flimsy
  flindosa flindosy flint flinthead flintlock flintstone flip flipper flitch float floatplane floc floccule flood
  floodgate floodlight floodplain floor floorboard flooring floppy floret floss flotilla flotsam flounce flounder flour
  flowage flower floweret flowerpot floxuridine flue fluegelhorn fluff flugelhorn fluid fluke flummery flunitrazepan
  fluor fluorapatite fluorescein fluoresceine fluorescent fluoride fluorine fluorite fluoroboride fluorocarbon
  fluorochrome fluoroform fluoroscope fluorouracil fluorspar fluosilicate fluphenazine flute fluting flux fluxmeter fly
  flybridge flycatcher flyover flypaper flyspeck flyswat flyswatter flytrap flywheel foal foam foamflower fob
  foetoprotein foetoscope foetus foghorn foglamp fogsignal foible foil folacin folate folder folderal foliage foliation
  folio follicle followup fomentation fomite fondant fondu fondue font fontanel fontanelle food foot footage football
  footbath footboard footbridge footgear foothold footing footlocker footmark footpath footplate footprint footrest
  footstall footstool footwall footwear forage foram foramen foraminifer forcemeat fore forearm forebrain forecourt
  foredeck foredge forefinger forefoot foreground forehead foreleg forelimb forelock foremast foremilk forepaw
  forequarter foresail foreshank foreskin forest forestage forestay forestiera foretop forewing foreword forge forgery
  fork forklift formaldehyde formalin formalwear formol formulation fornix forsythia forte fortification fortress forum
  foryml fossa fosse fothergilla foulard foulmart foumart foundation fount fountain fountainhead four fovea fowl fox
  foxberry foxglove foxhole foxhound foxtail fraction fracture fragment frail fraise framboise frame framework framing
  franchise francium frangipane frangipani frangipanni frank frankfurter frankincense frappe fraxinella freckle freesia
  freestone freetail freeware freeway freewheel freezer freight freighter fresco freshener freshwater fret fretsaw
  fretwork fricandeau fricassee fridge friedcake frier frieze frigate frijol frijole frijolillo frijolito frill
  fringepod frippery fritillary frittata fritter frivolity frock frog frogbit frogfish froghopper frogmouth frond
  frontage frontal frontispiece frontlet frontstall frost frosting frostweed frostwort froth fructification fructose
  fruit fruitage fruitlet fruitwood frumenty fryer frypan fuchsia fucoid fucus fudge fuel fugu fuji fulcrum fullerene
  fulmar fulminate fumeroot fumes fumewort fumigant fumitory fundament fundus fungible fungicide fungus funicle
  funicular funiculus funnel fur furan furane furbelow furcula furfural furfuraldehyde furfuran furnace furniture
  furring furrow furze fusain fuse fusee fuselage fusil fustian futon future fuze fuzee fuzz gabapentin gabardine gabbro
  gaberdine gable gad gaddi gadget gadgetry gadoid gadolinite gadolinium gaff gaffsail gag gage gaillardia gaiter
  galactagogue galactose galago galangal galantine galax galaxy galbanum galbulus galea galena galingale gall gallberry
  gallbladder galleon gallery galley gallfly gallina gallinacean gallinule gallium gallous gallstone galosh galvanometer
  gamba gamboge gambrel gamebag gameboard gamecock gametangium gamete gametocyte gametoecium gametophore gametophyte
  gamma gammon gamp gander gangboard gangliocyte ganglion gangplank gangsaw ganja gannet ganoid ganoin ganoine gantlet
  gantry gaol gap gar garambulla garb garbage garbanzo garboard gardenia garfish garganey garget gargle gargoyle gari
  garibaldi garland garlic garment garnet garnierite garnish garnishment garotte garpike garret garrote garrotte garter
  gas gash gasket gaskin gasmask gasohol gasolene gasoline gasometer gasteromycete gastrin gastrocnemius gastrolobium
  gastromycete gastronomy gastropod gastroscope gastrula gate gateau gatepost gateway gather gator gaud gauffer gauge
  gauntlet gauntry gaur gaussmeter gauze gavel gavial gayal gayfeather gaywings gazania gazelle gazpacho gean gear
  gearing gearset gearshift gearstick geartrain gecko geebung gel gelatin gelatine gelding gelechiid gelignite gelly gem
  gemma gempylid gemsbok gemsbuck gemstone gene generator generic genet geneva genip genipa genipap genitalia genitals
  genlisea genoise gentian gentianella genu geode geoduck geometrid geophyte georgette geosphere geranium gerardia
  gerbil gerbille gerenuk gerfalcon germ germander germanite germanium germicide gesneria gesneriad gesso geta getup
  gewgaw gharry ghat ghatti ghee gherkin ghillie ghostfish ghrelin giant giardia gib gibberellin gibbet gibbon gibbsite
  giblet giblets gidgee gig gigot gilding gill gillyflower gilt gimbal gimcrack gimcrackery gimel gimlet gimmick gin
  ginep ginger gingerbread gingerol gingerroot gingersnap gingham gingiva gingko ginglymus ginkgo ginseng gipsywort
  giraffe girandola girandole girasol girder girdle giro girth gismo gittern gizmo gizzard glabella glad gladdon
  gladiola gladiolus gland glans glareole glass glassware glasswork glasswort glauconite glaze gleba gleet glia glider
  gliricidia globe globefish globeflower globigerina globin globule globulin glochid glochidium glockenspiel glogg
  glomerule glomerulus glop gloriosa glossa glossina glossy glottis glove glowworm gloxinia glucagon glucinium
  glucocorticoid glucosamine glucose glucoside glue glume gluon glutamate glutamine glute glutelin gluten gluteus
  glyceraldehyde glyceride glycerin glycerine glycerite glycerogel glycerogelatin glycerol glycerole glyceryl glycine
  glycogen glycol glycoprotein glycoside glyoxaline glyph glyptics glyptography gnat gnatcatcher gnathion gnathostome
  gnawer gneiss gnetum gnocchi gnomon gnu goad goal goalmouth goalpost goat goatee goatfish goatsbeard goatsfoot
  goatskin goatsucker gobbet goblet goby godwit goethite goitrogen gold goldcrest goldcup goldenbush goldeneye goldenrod
  goldenseal goldfields goldfinch goldfish goldilocks goldstone goldthread golfcart golliwog golliwogg golosh
  gomphothere gomuti gonad gonadotrophin gonadotropin gondola gong goniometer gonion gonococcus goo goober goody gook
  gooney goonie goony goop goosander goose gooseberry goosefish goosefoot gopherwood goral gore gorgerin gorget
  gorgonian gorgonzola gorilla gorse goshawk gosling gosmore gossamer gothite gouache gouge goujon goulash gourd gown
  grab gracilariid grackle graffiti graffito graft graham grail grain grama gramicidin gramma gramophone grampus
  granadilla granadillo grand grandstand granite graniteware granola granule granulocyte grape grapefruit grapeshot
  grapevine grapheme graphic graphics graphite grapnel grappa grapple grass grassfinch grasshopper grate grater
  graticule grating grave gravel gravelweed graver gravestone gravimeter graviton gravure gravy gray grayback grayhen
  graylag grease greasepaint greasewood greatcoat greave greaves grebe greegree greenbottle greenbrier greenery greeneye
  greenfly greengage greengrocery greenhood greenling greenockite greens greensand greenshank greensward greenweed
  greenwing greenwood gregarine greisen grenade grenadine grevillea grey greyhen greyhound greylag grid griddle
  griddlecake gridiron grigri grille grillwork grinder grinding grindle grindstone grip gripsack grisaille grison
  grissino grist gristle gristmill grit gritrock grits gritstone grivet grizzle grizzly groats groenendael grog grogram
  groin grommet gromwell groove groover grosbeak grosgrain grossbeak grotesque ground groundberry groundcover groundfish
  groundhog groundmass groundnut grounds groundsel groundsheet groundwork group grouper groupware grouse grouseberry
  grout grove groyne grub grubby gruel grugru grume grummet grunt guacamole guacharo guaiac guaiacum guama guan
  guanabana guanaco guanine guano guanosine guar guardrail guava guayule gubbins guck gudgeon guenon guereza gueridon
  guib guideline guillemot guilloche guillotine guimpe guinea guitar guitarfish gulag gulfweed gullet gulyas gum gumbo
  gumdrop gummite gumshield gumweed gumwood gun gunboat guncotton gunflint gunite gunk gunlock gunmetal gunnel gunnery
  gunny gunnysack gunpoint gunpowder gunsight gunstock gunwale guppy gurnard gurney gusher gusset gut gutter gymnosperm
  gymslip gynobase gynoecium gynophore gynostegium gypsum gypsyweed gypsywort gyrfalcon gyro gyrocompass gyromitra
  gyroplane gyroscope gyrostabiliser gyrostabilizer gyrus habergeon habiliment habit habitation hacek hacienda hackamore
  hackberry hackbut hackee hackle hackmatack hackney hacksaw haddock hadron hadrosaur hadrosaurus haem haematinic
  haematite haematocrit haematohiston haematoidin haemitin haemoglobin haemolysin haemoproteid haemoprotein haemosiderin
  haemosporidian haemostat hafnium haft hagberry hagbut hagfish haggis hagiography hagiology hahnium haick haik haiku
  hail hailstone hair hairball hairbrush haircloth haircut hairdo hairdressing hairgrip hairline hairnet hairpiece
  hairpin hairspring hairstreak hairstyle hairtail hake halal halberd halcyon halfbeak halftone halibut halide halite
  halitosis halitus hallah halliard hallstand hallucinogen hallux halm haloalkane halobacter halobacteria halobacterium
  halocarbon haloform halogen halogeton halon halophil halophile halophyte halothane halter haltere halyard ham hamate
  hamburger hame hamelia hammer hammertoe hamper hamster hamstring hand handbag handball handbarrow handbasin handbasket
  handbell handbow handcar handcart handcraft handcuff handgrip handgun handhold handicraft handiwork handkerchief
  handle handlebar handline handlock handloom handrail handrest handsaw handset handspike handstamp handwear handwheel
  handwork handwriting hangar hangbird hanging hangnail hank hankey hankie hanky hansom hanuman haoma haploid
  haplosporidian haplotype haptoglobin harbinger harbor harbour hardback hardbake hardboard hardcover hardheads
  hardinggrass hardpan hardtack hardtop hardware hardwood hare harebell haricot harmonica harmonium harness harp harpoon
  harpsichord harpulla harpullia harquebus harrow hart hartebeest harvest harvestfish harvestman haschisch hash hasheesh
  hashish haslet hasp hassium hassock hat hatband hatbox hatch hatchback hatchel hatchet hatchling hatchway hatpin
  hatrack hauberk haulm haunch hausen hausmannite haustorium hautbois hautboy havelock haven haversack haw hawfinch hawk
  hawkbill hawkbit hawkmoth hawksbill hawkweed hawse hawsehole hawsepipe hawser hawthorn hay hayfork hayloft haymaker
  haymow hayrack hayrig haywire hazard hazel hazelnut hazelwood head headband headboard headcheese headdress header
  headfast headfish headful headgear heading headlamp headlight headline headphone headpiece headpin headrace headrest
  headsail headscarf headset headshot headstall headstock headstone heap hearse heart hearth hearthrug hearthstone
  heartleaf heartsease heartseed heartwood heater heath heather heathfowl heating heaume heaver heckelphone heckle
  hectograph hedge hedgehog hedgerow hediondilla heel heelbone hegari heifer helianthemum helianthus helicon helicopter
  heliograph heliogravure heliometer heliophila heliopsis heliotrope heliotype heliozoan helium helix hellbender
  hellebore helleborine helleri hellgrammiate helm helmet helmetflower helminth helminthic helping helve helvella hem
  hematin hematinic hematite hematochrome hematocrit hematohiston hematoidin heme hemerobiid hemiacetal hemiepiphyte
  hemimorphite hemin hemiparasite hemipode hemipteran hemipteron hemisphere hemlock hemodialyzer hemoglobin hemolysin
  hemoprotein hemosiderin hemostat hemp hemstitch hemstitching hen henbane henbit henna henroost hepadnavirus heparin
  hepatic hepatica hepatoflavin hepatotoxin heptane heraldry herb herbage herbal herbicide herbivore herm heroic heroin
  heron herpes herrerasaur herrerasaurus herring herringbone hessian hessonite heterocycle heterocyclic heterograft
  heteroploid heterostracan heterozygote heth heulandite hexameter hexane hexapod hexenbesen hexestrol hexose hiatus
  hibachi hibiscus hickory hiddenite hide hideaway hieratic hieroglyph hieroglyphic highball highboard highboy highchair
  highlighter highroad highway hijab hilt hilum hilus hind hindbrain hinderance hindfoot hindgut hindlimb hindquarter
  hindquarters hindrance hindshank hinge hinny hip hipbone hipflask hippeastrum hippo hippoboscid hippocampus hippodrome
  hippopotamus hirudinean histaminase histamine histidine histiocyte histone historiography hitchrack hive hoactzin
  hoagie hoagy hoar hoarding hoarfrost hoatzin hobble hobby hobbyhorse hobnail hock hod hodometer hodoscope hoe hoecake
  hogchoker hogfish hogg hogget hogshead hogweed hoist holdall holder holdfast hole holibut hollandaise holler hollow
  holloware hollowware holly hollygrape hollyhock holmium holocephalan holocephalian hologram holograph holometabola
  holophyte holothurian holster holystone homburg home homebrew homeobox homeotherm homepage homer homespun homestead
  hominid hominoid hominy hommos homogenate homograft homoiotherm homopteran homotherm homozygote hone honesty honey
  honeybee honeybells honeycomb honeycreeper honeydew honeyflower honeypot honeysucker honeysuckle honor honours hooch
  hoodmold hoodmould hoodoo hoof hoofprint hook hookah hooknose hooks hookup hookworm hoop hoopoe hoopoo hoopskirt
  hoosegow hoosgow hootch hooter hop hopper hops hopsack hopsacking horehound hormone horn hornbeam hornbill hornblende
  hornet hornfels hornpipe hornpout hornstone hornwort horologe horoscope horror horse horseback horsebean horsebox
  horsecar horsecloth horsefish horseflesh horsefly horsehair horsehead horsehide horseleech horsemeat horsemint
  horseradish horseshoe horsetail horseweed horsewhip horst hortensia hose hosepipe hosiery hotbed hotbox hotcake
  hotchpotch hotplate hotpot hotspot houdah houhere hoummos hound hourglass houseboat housecoat housedog housefly
  housepaint houseplant housetop hovea hovel hovercraft howdah howitzer howler hoy hoya huamachil huarache huaraches hub
  hubcap huck huckaback huckleberry huisache huitre hull human humanity humankind humanoid humans humate humblebee
  humectant humerus humin hummingbird hummus humour humous humpback humus hurdle hushpuppy husk husky hut hutch hyacinth
  hyaena hyalin hyaline hyaloid hyaloplasm hybrid hybridoma hydantoin hydathode hydra hydralazine hydrangea hydrant
  hydrargyrum hydrate hydrazine hydrazoite hydride hydrilla hydrocarbon hydrochloride hydrocolloid hydrofoil hydrogel
  hydrogen hydroid hydrolith hydrolysate hydromel hydrometer hydrophyte hydroplane hydrosphere hydroxide hydroxybenzene
  hydroxyl hydroxymethyl hydroxyproline hydrozoan hyena hygrodeik hygrometer hygrophyte hygroscope hymen hymenium
  hymenopter hymenopteran hymenopteron hyoid hyoscine hyoscyamine hypanthium hypercoaster hyperlink hypermastigote
  hyperon hypertext hypha hyphen hypnagogue hypnotic hypo hypobasidium hypoblast hypochlorite hypochondrium hypodermic
  hypodermis hypoglossal hypophysis hypothalamus hypsometer hyrax hyson hyssop iambic ibex ibis icaco ice iceboat icebox
  icebreaker icecream icefall icepick icetray ichneumon ichor ichthyosaur ichthyosaurus icicle icing icon iconography
  iconoscope ictodosaur identifier ideogram ideograph ideography idesia idocrase idol igloo iglu igniter ignition
  ignitor iguana iguanid iguanodon ikon ilama ileum ilium illuminant ilmenite image imago imbauba imbrication imidazole
  imide iminazole imitation immortelle immunogen immunoglobulin impairer impala impasse impeachment impediment
  impedimenta impeller imperial implant implement import importation impost impregnation improvisation impurity incense
  inchworm incienso incinerator incisor inclinometer inclosure inclusion incrustation incubator incumbrance incus indene
  indent indicant indication indicator indictment indigo indigotin indinavir indium indri indris inducer inductance
  inductor indument indumentum indusium inebriant inessential inflater inflator infliximab inflorescence infrastructure
  infundibulum infusion infusorian inga ingesta inglenook ingot ingredient ingrowth inguen inhalant inhalation inhalator
  inhaler inhibitor inion initial injectant injection injector ink inkberry inkle inkpad inkpot inkstand inkwell inlay
  innards innersole innocense innovation inoculant inoculum inosculation inosine inositol input inscription insect
  insecticide insectifuge insectivore insert inset insole inspiration installation instar instep instillation
  instillator institution instrument insulant insulation insulator insulin intaglio intake integrator integument
  interbrain interceptor interchange intercom intercostal interface interferometer interferon interlayer interleukin
  interlock intermediate intermixture internet internode interoceptor interphone interrupt interrupter intersection
  interstate interstice intestine intima intoxicant intranet intrenchment introitus intron inula inulin invention
  inventory invertase invertebrate inverter invigorator invitation invite invoice involucre iodide iodin iodine
  iodocompound iodoform iodoprotein iodopsin iodothyronine iodotyrosine ion ipecac iproclozide iridium iridosmine iris
  iron ironclad ironing ironmongery ironware ironweed ironwood ironwork ischium isinglass island islay isle islet
  isoagglutinin isoantibody isobutylene isocyanate isoflurane isogamete isoleucine isomer isomerase isometric isopod
  isopropanol isothiocyanate isotope isthmus italic item iva ivory ivorybill ivy ixodid izar izzard jabiru jaboncillo
  jabot jaboticaba jacamar jacaranda jacinth jack jackal jackboot jackdaw jacket jackfruit jackhammer jackknife
  jacklight jackrabbit jackscrew jacksmelt jacksnipe jackstones jackstraw jaconet jacquard jade jadeite jadestone jaeger
  jag jaggary jaggery jagghery jagua jaguar jaguarondi jaguarundi jail jailhouse jak jalapeno jalopy jalousie jam jamb
  jambalaya jambeau jamberry jambon jambosa jamjar jammer jammies jampan jampot japan japonica jar jargon jargoon
  jasmine jasper jassid java javelina jaw jawbone jawbreaker jawfish jay jaybird jeep jejunum jellaba jelly jellyfish
  jellyleaf jellyroll jemmy jennet jenny jerboa jerkin jerky jeroboam jersey jessamine jet jetliner jetsam jetty jewel
  jewellery jewelry jewelweed jewfish jib jibboom jig jigger jiggermast jigsaw jimmies jimmy jimsonweed jinrikisha jiqui
  jird jitney job jockstrap jocote jodhpur joewood joggle johnnycake joinery joint jointer jointworm joist jonquil jook
  jorum joss jot jotting journal jowl joystick judas judgement jug jugale jugular juice juju jujube jukebox julep
  julienne jumbal jumble jumbojet jument jumpsuit junco junction juneberry juniper junk junket jupati jupaty jute kabob
  kaffir kaffiyeh kaftan kahikatea kail kainite kaki kalansuwa kalantas kale kaleidoscope kali kalian kalmia kalpac
  kalumpang kameez kamikaze kanaf kanchil kangaroo kanzu kaoliang kaolin kaoline kaolinite kaon kaph kapok kappa kapuka
  karabiner karakul karyolymph karyon karyoplasm karyotype kasha kat katharobe katharometer katydid kauri kaury kava
  kavakava kawaka kayak kazoo kea kebab kedgeree keel keelboat keelson keep keepsake keeshond keg keister kelp kelpwort
  kenaf kentan kepi keratin keratohyalin keratoscope kerb kerbstone kerchief kern kernel kernite kerosene kerosine
  kestrel ketamine ketch ketchup keteleeria ketembilla ketohexose ketone ketose ketosteroid kettle kettledrum keurboom
  key keyboard keycard keyhole keypad keystone khaddar khadi khaki khakis khat khesari khi khimar khukuri kiaat kiang
  kibble kickshaw kicksorter kickstand kidney kidskin kieselguhr kieserite kildeer kiley killdeer killifish kiln kilt
  kimberlite kimono kinase kindling kine kinescope kinetochore kingbird kingbolt kingcup kingfish kingfisher kinglet
  kingsnake kingwood kinin kinkajou kino kipper kirpan kirsch kirtle kishke kiss kit kitambilla kitbag kitchenware kite
  kitembilla kitsch kitten kittiwake kittul kitty kitul kiwi klaxon klebsiella klystron knackwurst knapsack knapweed
  knawe knawel knee kneecap kneepan knickknack knickknackery knife kniphofia knish knit knitting knitwear knitwork knob
  knobble knobkerrie knobkerry knockabout knockoff knockwurst knot knotgrass knothole knout knuckle koala kob kohl
  kohleria kohlrabi kola komondor konini koodoo kookaburra kosher koto koudou koumiss kowhai kraal kraft krait kremlin
  krigia krill kris krubi krummhorn krypton kudu kudzu kumis kummel kumquat kunzite kurakkan kurchee kurchi kurrajong
  kurrat kurta kutch kuvasz kvass kweek kyanite kylie kylix kymograph labdanum label labetalol labium labrocyte
  labyrinth labyrinthodont lac lace lacebark lacepod lacertid lacewing lacewood lacework lachrymator lacing lacquer
  lacquerware lacrimator lactalbumin lactate lacteal lactifuge lactobacillus lactoflavin lactogen lactose lacuna ladanum
  ladder lading ladle ladybeetle ladybird ladybug ladyfinger ladyfish laelia laetrile laevulose lag lagan lagend
  lagerphone lagging lagomorph lally lamb lambchop lambda lambkill lambkin lambrequin lambskin lamedh lamella
  lamellibranch lamina laminate lamination lamivudine lammergeier lammergeyer lamp lampblack lamppost lamprey lampshade
  lampshell lanai lance lancelet lancet lancetfish lancewood land landau lander landing landline landmass landrover
  landscape landscaping landside lane langbeinite langouste langoustine langsat langset langur laniard lanolin lansa
  lansat lanseh lanset lantana lantern lanternfish lanthanide lanthanoid lanthanon lanthanum lanugo lanyard lap
  laparoscope lapboard lapdog lapel lapin lappet lapping laptop lapwing larboard larch lard larder largemouth lariat
  larid lark larkspur larva larvacean larvacide larvicide laryngopharynx laryngoscope larynx lasagna lasagne laser lash
  lashing lasiocampid lasso lat latakia latanier latch latchet latchkey latchstring lateen laterite latex lath lathe
  lathee lather lathi laticifer latke latte latten lattice latticework laudanum lauhala launce launch launcher launchpad
  laundry laurel laurels laurelwood lava lavabo lavalava lavalier lavaliere lavalliere lavender laver lawcourt
  lawrencium lawyerbush laxative layby layer layette lazuli lead leading leadplant leadwort leaf leafage leafhopper
  leaflet leafstalk leak leash leather leatherback leatherette leatherfish leatherjack leatherjacket leatherleaf
  leatherwood leatherwork leaven leavening lecanopteris lecanora lechatelierite lechwe lecithin lectern lectin lede
  lederhosen ledger leech leechee leek left leftovers leg legend legging leghorn leging legionella legume lei leipoa
  leister lekvar lemanderin lemma lemming lemniscus lemon lemonade lemongrass lemonwood lemur lenitive lens lense
  lenticel lentigo lentil lentisk leoncita leopard leopardbane leopardess leotard lepidobotrys lepidocrocite lepidolite
  lepidomelane lepidopteran lepidopteron lepiota leporid leporide leppy leptocephalus leptodactylid leptomeninges lepton
  leptospira lerot lespedeza letter lettercard lettering letterpress lettuce leucine leucocyte leucocytozoan
  leucocytozoon leucorrhea leucothoe leukocyte leukorrhea levator levee lever leveret levulose liana libretto license
  lichee lichen lichgate lichi lick licorice lid lidar liebfraumilch lien lifeblood lifeboat lifeline ligament ligan
  ligand ligature liger light lightbulb lighter lighthouse lighting lightship lightwood lignin lignite lignosae lignum
  ligule likeness lilac liliopsid lily lilyturf limb limber limbus lime limeade limekiln limelight limerick limestone
  limewater limited limiter limning limo limonene limonite limousine limpa limpet limpkin linac linalool linchpin
  lindane linden lineament linecut linen liner ling lingam lingberry lingcod lingenberry lingerie lingonberry lingua
  linguica linguine linguini liniment linin lining link linkage linkup linnet lino linocut linoleum linseed linstock
  lint lintel lintwhite linuron lion lioness lionet lionfish liothyronine lip liparis lipase lipfern lipid lipide
  lipogram lipoid lipoprotein liposome lipstick liqueur liquid liquidambar liquidiser liquidizer liquor liquorice lisle
  listeria litchee litchi literature lithium lithoglyptics lithograph lithography lithophyte lithops lithosphere litmus
  litter litterbin littleneck livelong liver liverleaf liverwort liverwurst livery livestock liza lizard lizardfish
  llama llano loach load loading loadstar loadstone loaf loam loasa lobe lobefin lobelia loblolly lobscouse lobscuse
  lobster lobule lobworm local lochia lock lockage lockbox locket locknut lockring lockstitch lockup locomotive locoweed
  locule loculus locust lodestar lodestone lodge lodgepole loess loft log loganberry logarithm loge loggia logo logogram
  logograph logotype logwood loin loincloth loins loir loligo lollipop lolly lomatia loment lomustine longan longanberry
  longbeard longboat longbow longhand longhorn longicorn longlegs longroot longshot longwool longyi lontar loofa loofah
  lookdown loom loop looper loophole loosestrife lopper loquat lorchel lorgnette lorica lorikeet lorry lory lota lotion
  lotte lotus loudspeaker lounge loungewear loupe louse louvar louver louvre lovage lovebird loveseat low lowan lowboy
  lower lowercase lox lozenge lube lubricant lubricator lucerne lucifer luciferin lucubration luff luffa lug luge
  luggage lugger lugsail lugworm lumber lumbus lumen lumpfish lumpsucker lunch luncheon lunette lung lungen lungfish
  lungi lungyi lunula lunule lupin lupine lure lusterware lute lutecium lutefisk lutein luteotropin lutetium lutfisk
  luting lycaenid lyceum lychee lychgate lychnis lycopene lycopod lye lygaeid lymantriid lymph lymphangiogram
  lymphoblast lymphocyte lymphokine lynchpin lynx lypressin lyre lyrebird lyreflower lyric lysin lysine lysosome
  lysozyme lyssavirus mac macadam macadamia macamba macaque macaroon macaw macedoine machete machicolation machilid
  machine machinery machmeter macintosh mack mackerel mackinaw mackintosh macon maconnais macrame macro macrocosm
  macrocyte macroglia macromolecule macron macrophage macrospore macrotus macrozamia macula macule madake madder
  madderwort mademoiselle madnep madras madrepore madrilene madrona madrono madwort magazine maggot magilp magma
  magnesia magnesite magnesium magnet magnetite magneto magnetograph magnetometer magnetron magnifier magnolia
  magnoliopsid magnum magpie maguey mahagua mahimahi mahlstick mahoe mahogany mahuang maidenhair maidenhead maiger
  maigre maikoa mail mailbag mailboat mailbox maillot mailsorter mainframe mainland mainmast mainsail mainsheet
  mainspring maiolica maize majagua majolica majuscule makeup makeweight making mako makomako malacca malachite malamute
  malanga malar male maleate maleberry malemute maleo malinois mall mallard mallee mallet malleus mallow malmsey
  malonylurea malope malt malted maltha maltose malvasia mamba mamey mamilla mammal mammalian mammee mammilla
  mammillaria mammogram mammoth mamo mamoncillo manacle manatee mandala mandamus mandarin mandate mandible mandibula
  mandioc mandioca mandola mandolin mandrake mandrel mandril mandrill mane mangabey manganate manganese manganite manger
  mangle manglietia mango mangold mangonel mangosteen mangrove manhattan manhole manicotti manifest manifold manila
  manilla manioc manioca maniraptor mankind manna manometer manroot mansard mansion manta mantel mantelet mantelpiece
  mantid mantilla mantis mantispid mantle mantlepiece mantlet mantua manubrium manul manure manus manuscript manzanita
  map mapinguari maple mara marabou marabout maraca marang maranta marasca maraschino maravilla marble marblewood
  marbling marc marcel marchpane mare margarin margarine margarita margate margay marge marginalia margosa marguerite
  maria marigold marihuana marijuana marimba marina marinade marinara marionette mariposa marjoram marker market
  marketplace markhoor markhor marking markweed marl marlberry marlin marline marlinespike marlingspike marlinspike
  marlite marlstone marmalade marmite marmoset marmot marocain marquee marqueterie marquetry marri marrow marrowbone
  marseille marsh marshland marshmallow marsupial marsupium martagon marten martensite martin martingale martini
  martynia marum marumi marupa marzipan mascara mascarpone masdevallia maser mash mashie mask masking masonry masquerade
  massasauga masseter massicot massicotite mast mastaba mastabah masterpiece masterwort masthead mastic mastiff
  mastigophoran mastigophore mastocyte mastodon mastodont mastoid mastoidal mastoidale mat matai match matchboard
  matchbook matchbox matchbush matchet matchlock matchstick matchweed matchwood matelote material materiel matrix matte
  matting mattock mattress matzah matzo matzoh maul maulers maulstick mausoleum mavis maw max maxi maxilla maxillaria
  maxillary may mayapple mayeng mayfish mayflower mayfly mayhaw mayo mayonnaise maypole maypop mayweed maze mazer
  mazzard mead meadowgrass meadowlark meal mealberry mealie mealworm mealybug meander means mearstone meat meatball
  meatloaf meatus mebendazole mechanism meconium mecopteran medal medallion medfly mediant mediastinum medic medicament
  medication medicine medick medlar medulla medusa medusan medusoid meerestone meerkat meerschaum mefloquine megabat
  megacolon megakaryocyte megalith megaloblast megalocyte megalosaur megalosaurus megaphone megapode megasporangium
  megaspore megasporophyll megathere megatherian megatheriid megestrol megilp mei meitnerium melaena melamine melancholy
  melanin melanoblast melanocyte melatonin melena melilot melilotus meloid melon melosa meltwater mem membrane
  membranophone memo memoir memorabilia memoranda memorandum memorial menadione menagerie mend mendelevium mending
  menhaden menhir meninges meninx meniscus menorah menorrhea menthol mentum menu mephitis merbromine merchandise
  merchantman mercury merestone merganser mericarp meringue merino meristem merl merle merlin merlon merozoite mescal
  mescaline mesencephalon mesenchyme mesentery meshing meshwork mesoblast mesocarp mesocolon mesoderm mesohippus meson
  mesophyron mesophyte mesosphere mesothelium mesotron mesquit mesquite mess mestranol metabola metabolite metacarpal
  metacarpus metal metallic metalware metalwork metamere metaphysis metasequoia metatarsal metatarsus metatherian
  metazoan metencephalon meteor meteorite meteoroid meter meterstick meth methadon methadone methanal methane methanogen
  methanol methapyrilene metheglin methicillin methionine methotrexate methyl methylbenzene methylene metopion
  metoprolol metrestick metro metronome mew mews mezcal mezereon mezereum mezuza mezuzah mezzanine mezzotint mica
  micelle microbalance microbat microbe microchip microcircuit microcode microcomputer microcyte microdot microfiche
  microfilm microflora microfossil microglia microgliacyte micrometeor micrometeorite micrometeoroid micrometer
  micronutrient microorganism micropenis microphage microphallus microphone microprocessor micropyle microscope
  microsome microspore microsporidian microtome microtubule microwave midbrain middle middlebreaker middling middy midge
  midgrass midiron midrib midriff midsection midstream midvein mierkat mignonette mihrab mike milcher mildew mileometer
  milepost milestone milfoil milium milk milkcap milker milkshake milkwagon milkweed milkwort millboard milldam
  millepede millerite millet millettia milliammeter milling milliped millipede millivoltmeter millrace millrun millstone
  millwheel millwork milo milometer milt miltomate mimosa mina minah minaret mince mincemeat mincer mine minelayer
  mineral mineshaft minestrone minesweeper minge mini miniature minibar minibike minibus minicab minicar minicomputer
  minimus miniskirt ministry minisub minisubmarine minium minivan miniver mink minniebush minnow minoxidil mint mintmark
  minuscule minutes miotic mirasol mire mirid miro mirror miso mispickel misquotation misquote missile missive
  misspelling mistflower mistletoe mistranslation mite miter miterwort mithan mitochondrion mitogen mitre mitrewort mitt
  mitten mix mixer mixture mizen mizenmast mizzen mizzenmast moa moat mobcap mobile mocassin moccasin mocha mockernut
  mockingbird modeling modem moderator modernism modification modillion modiolus module mohair mohawk moire moistener
  mojarra moke mola molar molasses mold moldboard molding mole molecule moleskin molle mollie mollusc mollusk molly
  mollymawk moloch molter molybdenite molybdenum mombin momot monad monal monarda monaul monazite moneran moneron
  moneybag moneywort mongoose mongrel monilia monkey monkeypod monkfish monkshood monoamine monoblast monocarp
  monochrome monocle monoclonal monocot monocotyledon monocycle monocyte monogram monograph monohybrid monohydrate
  monolith monomer monoplane monorail monosaccharide monosaccharose monotreme monotype monoxide mons monstera monstrance
  montage monument moon moonfish moonflower moonseed moonshell moonshine moonstone moonwort moor moorbird moorcock
  moorfowl moorgame moorhen mooring moorland moorwort moose moosewood mop mopboard moped moquette moraine morass moray
  mordant moreen morel morello morganite morion morocco morphia morphine morsel mortar mortarboard mortice mortise
  morula mosaic mosquito mosquitofish moss mostaccioli mote moth mothball motherwort motif motilin motive motley motmot
  motoneuron motor motorbike motorboat motorbus motorcar motorcoach motorcycle motortruck motorway moufflon mouflon
  mould mouldboard moulding moulter mound mount mounting mouse mousepad mouser mousetrap moussaka mousse moustache
  moustachio mouth mouthbreeder mouthful mouthpart mouthpiece mouthwash mouton mow mower mozzarella msasa mucilage mucin
  muck mucoid mucor mucosa mucuna mucus mud mudcat mudder mudguard mudhif mudskipper mudspringer muesli muff muffin
  muffle muffler mug mugshot mugwort muishond mulberry mulch mule mullein mullet mulligan mulligatawny mullion mulloway
  multiflora multiplex multiplexer multiprocessor multivitamin mum mummichog mung muniments munition munj munja munjeet
  muntjac muon mural muramidase murine murphy murre muscadel muscadelle muscadine muscat muscatel muscle muscovite
  musculature musculus musette mush mushroom musk muskat muskellunge musket muskmelon muskrat muskwood muslin musnud
  musquash mussel must mustache mustachio mustang mustard mustelid musteline mutagen mutisia muton mutt mutton
  muttonfish muumuu muzzle mycelium mycobacteria mycobacterium mycomycin mycoplasma mycotoxin mydriatic myelencephalon
  myelin myeline myeloblast myelocyte myelogram mylodon mylodontid myna mynah myocardium myofibril myofibrilla myoglobin
  myometrium myosin myotic myriapod myringa myrmecophile myrmecophyte myrobalan myrrh myrtle mystification myth mytilid
  myxobacter myxobacteria myxobacterium myxomycete myxosporidian myxovirus naan naboom nacelle nacho nacre nafcillin
  nagami nagi naiad nail nailbrush nailfile nailhead nailrod nainsook nakedwood nalorphine naltrexone nameko nameplate
  nammad nandu nankeen nanomia nanotube nap napa napalm nape napery naphtha naphthalene naphthol naphthoquinone napkin
  napoleon nappy napu naranjilla narcissus narcotic nard nardo nardoo narghile nargileh naris narrowboat narthex narwal
  narwhal narwhale nasal nasion nasopharynx nasturtium nates natrolite natterjack nature naumachia naumachy nauseant
  nautilus nave navel navicular nearside neb nebuchadnezzar nebula nebule nebuliser nebulizer necessary necessity neck
  neckband neckcloth neckerchief necking necklace necklet neckline neckpiece necktie neckwear nectar nectarine nectary
  need needle needlebush needlecraft needlefish needlepoint needlewood needlework neem neencephalon negative negatron
  neglige negligee negus nekton nelfinavir nematode nemertean nemertine nemophila neocortex neodymium neoencephalon
  neolith neon neopallium neophyte neoprene nepheline nephelinite nephelite nephoscope nephrite nephrolith nephron
  nephrotoxin nephthytis neptunium nerita neritid neritina nerve nerveroot nervure nervus ness nest nestling net netting
  nettle network neurilemma neuroblast neurochemical neuroglia neurogliacyte neurohormone neurolemma neuroleptic
  neurolysin neuron neuropil neuropile neuropteran neuropteron neurotoxin neutrino neutron neutrophil neutrophile neve
  nevirapine newel newmarket newspaper newsprint newsroom newt niacin nib niblick nicad niche nick nickel nickelodeon
  nicknack nicotine nidus nierembergia nigella nightcap nightcrawler nightdress nightgown nightie nightingale nightjar
  nightshade nightshirt nightstick nightwalker nilgai nimblewill nimbus nine ninepin ninon niobite niobium nipa nipple
  niqab nit niter nitramine nitrate nitrazepam nitre nitride nitril nitrile nitrite nitrobacteria nitrobacterium
  nitrobenzene nitrocalcite nitrocellulose nitrocotton nitrofuran nitrogen nitrogenase nitweed nobelium noctiluca
  noctuid node nodule nog noggin nogging noisemaker nomia nomogram nomograph nonallele nonconductor nonessential
  nonmetal nonsense nonsteroid nonsteroidal nontricyclic noodle nook noose nopal noradrenaline norepinephrine
  norethynodrel norgestrel noria nose nosebag noseband nosegay nosepiece nosewheel nosh nostoc nostril nostrum notation
  notch note notebook notecase notepad nothosaur notochord notornis nougat nourishment nova novel novelette novella
  novelty novillada novobiocin nozzle nub nubbin nucellus nucha nuclease nucleole nucleolus nucleon nucleoplasm
  nucleoprotein nucleoside nucleotide nucleus nude nudibranch nugget nuke numbat numberplate numbfish numdah numeral
  nummulite nut nutcracker nutgrass nuthatch nutlet nutmeg nutria nutriment nutrition nutsedge nutshell nyala nylghai
  nylghau nylon nylons nymphalid oak oakum oar oarfish oarlock oast oat oatcake oatmeal obeche obechi obelion obelisk
  objective oblique obliterator oboe obsidian obstacle obstruction obturator obverse oca ocarina occiput ocellus ocelot
  ocher ochre ocotillo octameter octane octant octopod octopus octosyllable ocular oculomotor oddity oddment ode
  odometer odonate odontoglossum oenomel oesophagoscope oesophagus oestradiol oestriol oestrogen oeuvre offal offing
  offset offstage ogee ogive ohmmeter oil oilbird oilcan oilcloth oilfish oilpaper oilrig oilseed oilskin oilstone
  oilstove ointment oka okapi okra ola oldwench oldwife oleander oleaster olecranon olefin olefine olein oleo
  oleomargarine oleoresin olibanum oligochaete oligoclase oligodendria olive olivenite olivine olla olm omasum ombu
  omelet omelette omentum omerta omicron ommastrephes ommatidium omnibus omnirange omphalos omphalus onager oncidium
  oncogene onion onionskin onychophoran onyx onyxis oocyte oolong oosphere oospore ootid ooze opah opal openbill opener
  opening openwork opepe opera operculum operon ophidian ophryon ophthalmoscope opiate opium opopanax opossum opsin
  opsonin option orach orache orang orange orangeade orangewood orangutan orangutang orb orbitale orbiter orca orchestra
  orchid orchil orchis ordnance ordure ore oregano oreide oreo organ organdie organdy organelle organic organs organza
  oriel orifice oriflamme origanum original oriole orlop ormer ormolu ornament ornamental ornamentation ornithine
  ornithischian ornithomimid ornithopod ornithopter oroide oropharynx orphanage orphrey orpiment orpin orpine orrery
  orris orrisroot orthicon orthoclase orthography orthomyxovirus orthophosphate orthopter orthopteran orthopteron
  orthoscope ortolan ortygan oryx orzo oscillator oscillogram oscillograph oscilloscope oscine osier osmiridium osmium
  osmoreceptor osmund osprey ossicle ossiculum ossuary ostensorium osteoblast osteoclast osteocyte osteophyte
  osteostracan ostiole ostracod ostracoderm othonna otoganglion otoscope ottar otter otterhound ottoman ounce ousel
  outboard outcrop outcropping outerwear outfall outfit outflow outgrowth outpost output outrigger outsole outthrust
  outturn outwork ouzel ouzo ovalbumin ovary oven ovenbird ovenware overall overappraisal overburden overcast
  overcasting overclothes overcoat overcoating overcrossing overdraft overdrive overestimate overestimation overgarment
  overhang overlap overlapping overlay overlayer overlip overload overmantel overpass overprint override overshoe
  overskirt overvaluation oviduct ovipositor oviraptorid ovoflavin ovolo ovotestis ovule ovum owl owlclaws owlet
  oxacillin oxalacetate oxalate oxalis oxaloacetate oxbow oxcart oxen oxeye oxford oxheart oxidant oxidase oxide
  oxidiser oxidizer oxidoreductase oxime oximeter oxlip oxtail oxtongue oxyacetylene oxyacid oxybenzene oxygen oxygenase
  oxyhaemoglobin oxyhemoglobin oxytocic oyster oystercatcher oysterfish ozocerite ozokerite ozone ozonide ozonosphere
  pabulum paca pacemaker pacer pacesetter pachouli pachyderm pachysandra pack package packaging packet packhorse packing
  packsack packsaddle packthread pact pad padauk padding paddle paddlefish paddlewheel paddock paddymelon pademelon
  padlock padouk paella paeony pager pahautea pahoehoe paigle pail paillasse painkiller paint paintball paintbox
  paintbrush painting paisley pajama pakchoi palankeen palanquin palas palate pale paleencephalon paleocortex paleolith
  paleostriatum palette palimpsest paling palisade pall palladium pallasite pallet pallette palliasse palliative
  pallidum pallium palm palmetto palmitin palmyra palometa palomino paloverde palpebra pan panacea panache panamica
  panamiga panatela pancake pancreas pancreatin panda pandanus pandowdy pane panel paneling panelling panetela panetella
  panfish panga pangolin panhandle panicle pannier pannikin panocha panoche panopticon panorama panpipe pansy pant
  pantaloon pantechnicon pantheon panther pantile panting pantograph pantothen pantsuit pantyhose panzer pap papaia
  papain papaw papaya paper paperback paperboard paperclip paperknife papers paperweight papilla papillon papooseroot
  papovavirus pappus paprika papyrus parable parachute paraffin parafovea paragonite paragraph parakeet paraldehyde
  paramagnet paramecia paramecium paramyxovirus parang parapet paraphernalia paraphrase paraphrasis paraphysis
  parapodium paraquat paraquet parasail parasite parasol parathion parathormone parathyroid parazoan parcel parchment
  paregoric parenchyma parenthesis parfait parget pargeting pargetry pargetting paries paring parka parkway parnassia
  paroquet parquet parqueterie parquetry parr parrakeet parroket parroquet parrot parrotfish parser parsley parsnip part
  parthenote particle particulate parting partition partridge partridgeberry parvis parvo parvovirus pasang paseo
  paspalum pasqueflower passage passementerie passerine passionflower passkey password pasta paste pasteboard pastern
  pastiche pastil pastille pastis pastrami pastry pasturage pasty patas patch patchcord patchouli patchouly patchwork
  pate patella patent paternoster path pathogen pathway patina patio patka patristics patrology patten pattern patty
  paunch pave pavement pavilion paving pavior paviour pavis pavise pavlova pavonia paw pawl pawn pawpaw paycheck payload
  pea peach peachick peachwood peacoat peacock peafowl peag peahen peanut pear pearlfish pearlite pearlweed pearlwort
  pearly peasecod peat peavey peavy peba pebble pecan peccary peckerwood pecopteris pecs pectin pectoral pectoralis
  pectus peculiarity pedal pedestal pedicab pedicel pedicle pediculicide pediment pedometer peduncle pedwood pee peel
  peen peephole peepul peewit peg pegboard pegleg pegmatite peignoir pekan pekoe pel pelage pelecypod pelican pelisse
  pellet pellicle pellitory pelmet pelt peludo pelvimeter pelvis pelycosaur pemican pemmican pen pencil pendant pendent
  pendulum peneplain peneplane penguin penicillin penicillinase peninsula penis penitentiary penknife penlight
  penmanship pennant penne pennon pennoncel pennoncelle pennycress pennyroyal pennywhistle penoche penoncel penstock
  pentail pentameter pentastomid pentatone pentimento pentlandite pentode pentose pentoxide penuche peony peperomia
  peplos peplum peplus pepper peppercorn pepperidge peppermint pepperoni pepperwood pepperwort pepsin pepsinogen
  peptidase peptide peptone perambulator percale perch perchlorate perchloride percoid percoidean percolate percolator
  percussor peregrine perennial perforation perfume perfumery pergola perianth pericardium pericarp periclase peridinian
  peridium peridot peridotite perigone perigonium perilymph perimysium perineum perineurium periosteum peripatus
  peripheral periscope perishable perisperm perissodactyl peristome peristyle perithecium perithelium peritoneum periwig
  periwinkle perm permafrost permanent permanganate permit peroneus peroxidase peroxide perpendicular perry persimmon
  person perspiration peruke pes pessary pesticide pestle pesto pet petal petard petchary petcock petfood petiole
  petiolule petrel petrifaction petrochemical petrol petrolatum petroleum petticoat petunia pew pewee pewit pewter
  peyote pfannkuchen phacelia phaeton phage phagocyte phaius phalanger phalanx phalarope phallus phalsa phanerogam
  pharmaceutic pharmaceutical pharmacopoeia pharmacy pharos pharynx phasianid phasmid pheasant phellem phenacetin
  phenacomys phencyclidine pheniramine phenobarbital phenobarbitone phenol phenolic phenoplast phenothiazine
  phenylalanine phenylamine phenylephrine phenylethylene pheromone phi phial philadelphus phillipsite philodendron
  philter philtre phlebogram phlegm phloem phlogiston phlogopite phlomis phlox phoebe phoenix phone phonogram phonograph
  phoronid phosgene phosphatase phosphate phosphine phospholipid phosphoprotein phosphor phosphorus photo photocathode
  photocell photocopier photocopy photoelectron photoengraving photoflash photoflood photograph photogravure photometer
  photomontage photomosaic photon photopigment photosphere photostat phragmacone phragmocone phrontistery phycobilin
  phycocyanin phycoerythrin phyllo phylloclad phylloclade phyllode phylloquinone physa physic physique physostegia
  physostigmine phytelephas phytochemical phytohormone phytonadione phytoplankton phytotoxin pia piano pianoforte
  piccalilli piccolo pichi pichiciago pichiciego pickax pickaxe pickelhaube pickerel pickerelweed pickle pickup picnic
  picornavirus picot pictograph picture piculet piddle piddock pie piece pieplant pier pierid pieta piezometer pig
  pigboat pigeon pigeonhole pigfish piggy piglet pigment pignolia pignut pigpen pigskin pigsty pigswill pigtail pigwash
  pigweed pika pike pikeblenny pikestaff pilaf pilaff pilaster pilau pilaw pilchard pileus pilewort piling pill pillbox
  pillion pillory pillow pillowcase pillwort pilocarpine pilotfish pilus pimento pimiento pimozide pimpernel pin
  pinafore pinata pincer pinchbeck pinche pincushion pine pineapple pinecone pinesap pinetum pineweed pinfish pinfold
  pinger pinguecula pinhole pinion pinite pink pinkie pinky pinna pinnace pinnacle pinnatiped pinner pinniped pinnule
  pinny pinole pinon pinpoint pinprick pinscher pinstripe pintado pintail pintle pinto pinwheel pinworm pinyon piolet
  pion pip pipage pipal pipe pipeclay pipefish pipefitting pipeline piperazine piperin piperine piperocaine pipet
  pipette pipework pipewort piping pipistrel pipistrelle pipit pipsissewa pipul pique pirana pirogi pirogue piroplasm
  piroshki pirozhki pisanosaur pisanosaurus pisiform pismire piss pistachio pistia pistil pistillode pistol piston pita
  pitahaya pitanga pitchblende pitchfork pitchstone pitfall pith pithead piton pitprop pitsaw pitta pituitary pix pixel
  pixy pizza placebo placenta placental placentation placer placket placoderm plagiarism plagioclase plaice plaid plain
  plait plan planaria planarian planchet planchette plane planer planet planetesimal planetoid planimeter plank planking
  plankton planography plantain plantation planthopper plantigrade plantlet planula plaque plasm plasma plasmablast
  plasmacyte plasmid plasmin plasminogen plasmodium plaster plasterboard plasterwork plastic plasticiser plasticizer
  plastid plastique plastron plat platan plate platelet platen platform plating platinum platter platy platyctenean
  platyhelminth platypus platyrrhine platyrrhinian platysma play playback playbox playground playhouse playlet playpen
  playscript playsuit plaything pleat plecopteran plectognath plectranthus plectron plectrum pledge plenum pleonaste
  pleopod plesiosaur plesiosaurus plessimeter plessor plethodont plethysmograph pleura pleurocarp pleurodont
  pleurothallis pleximeter plexor plexus plica plimsoll plinth plonk plough ploughland ploughshare plover plow plowland
  plowshare plug plughole plum plumage plumb plumbago plumcot plume plummet plumule plush pluton plutonium pluviometer
  ply plyboard plywood pneumatophore pneumococcus pneumogastric pochard pocket pocketbook pocketcomb pocketknife pod
  podetium podium podocarp podsol podzol poeciliid poem pogge pogonia pogonion pogonophoran poi poikilotherm poinciana
  poinsettia pointel pointer pointillism pointrel poison poisonberry poke poker pokeweed pokey poky polarimeter
  polariscope polder pole poleax poleaxe polecat polemonium polenta poler polestar poliovirus polish polisher poll
  pollack pollard pollen pollex pollinator pollinium polliwog pollock pollucite pollutant pollyfish pollywog polonaise
  polonium polony polyamide polyanthus polybutene polybutylene polychaete polychete polychrome polyester polyethylene
  polyfoam polygene polygraph polymastigote polymer polymerase polymorph polymyxin polyoma polyose polyp polypeptide
  polyphone polyphosphate polyplacophore polyploid polypody polypore polypropene polypropylene polysaccharide
  polystyrene polythene polyurethan polyurethane polyzoa polyzoan pomade pomatum pome pomegranate pomelo pomfret pommel
  pompadour pompano pompon poncho ponderosa pondweed pone pongee pongid poniard pons pontifical pontoon pony ponycart
  ponytail pooch poodle pool poon poorhouse poorwill popcorn popgun poplar poplin popover popper poppet poppy popsicle
  porbeagle porc porcelain porch porcupine porcupinefish porcupines pore porgy poriferan pork porkchop porker porkfish
  porkholt porkpie poroporo porphyrin porphyry porpoise porridge porringer port porta portable portage portal portcullis
  porterhouse portfolio porthole portico portiere portion portmanteau portrait portulaca positioner positive positron
  posset possum possumwood post postbag postcard postcava postcode poster posterboard posterior postern posthole
  postiche postmark postmodernism posy pot potable potage potamogale potash potassium potation potato potboiler poteen
  potentiometer potherb potholder pothook pothos potion potluck potoroo potpie potpourri potsherd pottage pottery pottle
  potto potty pouch pouffe poulet poulette poultice poultry pout powder powderpuff powerboat poxvirus poyou praetorium
  pragmatic praline pram prancer praseodymium prat pratincole prawn praya preamble precava precipitant precipitate
  precipitator precipitin precordium precursor prefab preface pregnanediol prehensor prelims premix premolar preparation
  prepuce prescription preservative preserve preserves presidio press pressing pressmark pressor pretorium pretzel
  preventative preventive pricker pricket prickle prickleback primaquine primary primer priming primitivism primordium
  primrose primula princewood print printing printout prion prism prison privates privet prize proaccelerin probate
  probe probenecid probiotic proboscidean proboscidian procarbazine procaryote processor proconvertin proctoscope
  procyonid prod produce product production proenzyme profiling profiterole progestin progestogen programma
  progymnosperm prohibition projectile projector prokaryote prolactin prolamine prolegomenon proline prologue prolonge
  prolusion promethium prompt promptbook promycelium pronator prong prongbuck pronghorn pronucleus prop propanal
  propanamide propane propanediol propanol propanone propellant propellent propeller propellor propenal propene
  propenoate propenonitrile prophylactic prophyll propjet proprioceptor proprionamide propyl propylene proscenium
  prosciutto proscription prosencephalon prosimian prostaglandin prostate prostheon prosthesis prosthion protactinium
  protamine protea protease protection protein proteinase proteome proteosome prothalamion prothalamium prothorax
  prothrombin prothrombinase protirelin protist protistan protoactinium protoavis protoceratops protoctist protoheme
  protohemin protohippus protomammal proton protoplasm protoplast prototherian protozoan protozoon protractor
  protriptyline proturan provender provirus provisions provitamin prow prune pruning pruno pry psalm psalterium psaltery
  pseudobulb pseudocarp pseudomonad pseudophloem pseudopod pseudopodium pseudoscorpion psilocin psilocybin psilomelane
  psilophyte psilophyton psittacosaur psittacosaurus psoas psocid psychodid psychrometer psylla psyllid psyllium
  ptarmigan pteridophyte pteridosperm pterion pterodactyl pteropogon pterosaur pterygium ptomain ptomaine ptyalin
  ptyalith pubes pubis puccoon puck puckerbush pud pudding puddingwife puddle pudendum puff puffball puffbird puffer
  pufferfish puffin pug puka puku pulasan pulassan pullback pullet pulley pullover pulp pulpit pulpwood pulque pulsar
  pulverisation pulverization puma pumice pummelo pump pumpernickel pumpkin pumpkinseed punch punchball punchboard
  punctum puncture pung pungapung punkah punkey punkie punky punnet punt pup pupa puppet puppy purau purdah pureblood
  purebred puree purgative purifier purine purl purloo purse purslane purulence pus pushcart pushchair pushpin puss
  pussley pussly pussy pussytoes put putamen putrescine puttee putty puttyroot puzzle pycnidium pycnogonid pyelogram
  pyinma pyjama pylon pylorus pyocyanase pyocyanin pyracanth pyralid pyrectic pyrene pyrethrum pyridine pyridoxal
  pyridoxamine pyridoxine pyrilamine pyrimidine pyrite pyrites pyrocellulose pyrogallol pyrogen pyrograph pyrola
  pyrolusite pyrometer pyromorphite pyrope pyrophosphate pyrophyllite pyroscope pyrostat pyroxene pyroxylin pyroxyline
  pyrrhotine pyrrhotite pyrrhuloxia pythium python pyx pyxidium pyxie pyxis qat qoph quackgrass quadrangle quadraphony
  quadriceps quadruped quadruplicate quaff quag quagga quagmire quahaug quahog quail quamash quandang quandong quantong
  quark quarrel quarterdeck quartering quarterlight quarterstaff quartervine quartz quartzite quasar quassia quat
  quatrain quay queen queenfish quercitron quern quesadilla questionnaire quetzal queue quiaquia quiche quick quickener
  quicklime quicksand quickset quicksilver quid quiff quill quillwort quilt quilting quince quinine quinone quipu quira
  quirk quirt quitclaim quiver quoin quoit quote rabato rabbet rabbit rabbiteye rabbitfish rabbitweed rabbitwood raccoon
  raceabout racehorse raceme racerunner raceway rachet rachis rack racon racoon racquet racquetball radar raddle radial
  radiator radical radicchio radicle radio radiocarbon radiochlorine radiogram radiograph radioisotope radiolarian
  radiolocation radiometer radiophone radiophoto radiotelegraph radiotelephone radiothorium radish radium radon raetam
  raffia raffinose raft rafter rag ragbag ragee ragi raglan ragout ragweed ragwort rail railcar railing railroad rails
  railway raiment rain rainbow raincoat rainfly rainwater raise raisin raita ram rambotan rambutan ramee ramekin
  ramequin ramie ramjet rammer ramona ramontchi ramp rampart rampion ramrod ramus rangefinder rangeland rangpur ranid
  rape rapeseed raphe raphia rapier rappee raptor rarebit rarity rasher rasp raspberry raster rat ratafee ratafia ratan
  ratatouille ratch ratchet ratel rathole ration ratite ratlin ratline ratsbane rattail rattan rattle rattlebox rattler
  rattlesnake rattrap rauvolfia rauwolfia ravehook raveling ravelling raven ravenala ravigote ravigotte ravioli rawhide
  ray rayon rayons razor razorback razorbill razorblade reactant reactor readout reagent reagin realgar reamer reata
  rebate rebato reboxetine rebozo recap recasting receiver receptacle receptor recess recessive rechauffe recitation
  recliner recombinant record recorder recording rectifier rectum rectus redaction redbelly redberry redbird redbone
  redbreast redbrush redbud redbug reddle redfish redhorse redmaids redoubt redpoll redraft redroot redshank redstart
  redtail reducer reductant reductase reduviid redwing redwood reed reedbird reedmace reefer reel reeve refection refill
  reflectometer reflector reformatory refractometer refractory refresher refreshment refrigerant refrigerator refuge
  refuse regalia region register registry regnellidium regosol regulator regur rein reindeer relaxant relaxer relaxin
  release relic relict relievo reliquary relish remake remaking remedy remise remnant remora remote remount remover
  render renin rennet rennin rensselaerite rent reorder reovirus repast repellant repellent rephrasing replica report
  repp representation represser repressor reproducer reproduction reptile reptilian requirement requisite rerebrace
  reredos reseau reseda reservoir reset resh resid residence residue resin resinoid resistor resolution resolvent
  resonator resorcinol respirator restharrow restorative restrainer resuscitator resuspension retainer retardant
  retardation retardent rete retem reticle reticulation reticule reticulocyte reticulum retina retinal retinene retinol
  retort retractor retread retrenchment retriever retrofit retrorocket retrovirus retsina return reveille revere revers
  reverse reversible revetement revetment revisal revise revising revolver rewording rewrite rewriting rhabdovirus
  rhaphe rhapsody rhea rhenium rheometer rheostat rhesus rheum rhinencephalon rhinestone rhinion rhino rhinoceros
  rhinoscope rhinovirus rhizoctinia rhizoid rhizome rhizomorph rhizopod rhizopodan rhizopus rho rhodanthe rhodium
  rhodochrosite rhododendron rhodolite rhodonite rhodopsin rhomboid rhubarb rhyolite riata rib riband ribband ribbing
  ribbon ribbonfish ribbonwood ribgrass ribier riboflavin ribonuclease ribonucleinase ribose ribosome ribwort rice
  ricebird ricegrass ricer richweed ricin rickettsia rickey rickrack ricksha rickshaw ricotta ricrac riddle ride ridgel
  ridgeling ridgepole ridgil ridgling ridley rifle riflebird rift rig rigatoni rigging right rigout rijstafel rijstaffel
  rijsttaffel rilievo rim rima rime rimu rind ring ringdove ringhals ringlet ringtail ringway rinkhals rinse ripcord
  ripsaw rise risotto rissole ritonavir rivet rivulus roach road roadbed roadblock roadkill roadrunner roadside roadster
  roadway roan roast robalo robe robin roble robot rocambole roccella rock rockchuck rockcress rocket rockfish rockfoil
  rockrose rockweed rod rodent rodeo roe roebuck roentgenium roentgenogram roentgenoscope roller rollmops romaine roman
  rondel rondelet rood roof roofing rooftree roofy rooibos rook roost rooster root rootage rootlet rootstalk rootstock
  rope ropebark ropeway rophy roquette roridula rorqual rosary rose rosebay rosebud rosebush rosefish rosehip roselle
  rosemaling rosemary rosette rosewood rosilla rosin rosinweed rosita rostrum rotary rotavirus rotenone rotgut rotifer
  rotisserie rotogravure rotor rottenstone rouge rougeberry roughage roughcast roughleg roulade rouleau roulette round
  roundabout roundel roundworm route roux row rowan rowanberry rowboat rowel rowlock royal rozelle rubber rubbing
  rubbish rubble rubefacient rubicelle rubidium ruby rucksack rudapithecus rudd rudder rudderfish rudderpost rudderstock
  ruddle ruddles rue ruff ruffle rug ruga rugelach ruggelach rugulah ruin rum rumble rumen ruminant rummer rump runabout
  runch rundle rune rung runway rupturewort rush rushlight rusk russet rust rutabaga ruthenium rutherfordium rutile rya
  rye ryegrass sabaton sabayon sabbatia saber sabertooth sabicu sable sabot sabre sac saccharase saccharide saccharin
  saccharose saccule sacculus sachet sack sackbut sackcloth sacking sacque sacrum saddle saddleback saddlebag saddlebill
  saddlebow saddlecloth saddlery sadhe safe safehold safety safflower saffranine saffron safranin safranine saga
  sagebrush sagitta sago saguaro sahuaro saiga sail sailboat sailcloth sailfish sailplane sainfoin sake saki salad
  salade salai salal salamander salami saleratus saleroom salesroom salicylate salientian saline salinometer saliva
  sallet sallow salmagundi salmi salmon salmonberry salmonella salmonid salmwood salol salp salpa salpiglossis salpinx
  salsa salsify salsilla salt saltbush saltcellar saltine saltire saltpeter saltpetre saltshaker saltwater saltwort
  salve salver salvia salvinorin salwar saman samara samarium samarskite samba sambar sambuca sambur samekh samisen
  samite samosa samovar sampan samphire sample sanctuary sand sandal sandalwood sandarac sandarach sandbag sandberry
  sandblaster sandbox sandbur sander sanderling sandfish sandfly sandglass sandgrouse sandhopper sandpaper sandpiper
  sandspur sandstone sandwich sandwort sanfoin sang sangapenum sangaree sangria sanicle sanies sansevieria sap sapling
  sapodilla saponin sapota sapote sapphire sapphirine saprobe saprolite sapropel saprophyte sapsago sapsucker sapwood
  saquinavir saran sarape saratoga sarcenet sarcocystidean sarcocystieian sarcodine sarcodinian sarcolemma sarcomere
  sarcophagus sarcoplasm sarcoptid sarcosine sarcosome sarcosporidian sarcostyle sard sardine sardius sardonyx saree
  sargasso sargassum sari sarin sarong sarsaparilla sarsenet sartorius sash sashimi saskatoon sassaby sassafras satchel
  sateen satellite satin satinet satinette satinleaf satinpod satinwood satisfier satsuma saturniid sauce sauceboat
  saucepan saucepot saucer sauerbraten sauerkraut saurel saurian saurischian sauropod saury sausage saute savarin
  saveloy savin savory savoury savoy saw sawbill sawbuck sawdust sawfish sawfly sawhorse sawmill sawtooth sawwort sax
  saxhorn saxifrage saxitoxin saxophone scabbard scabicide scabiosa scabious scad scaffold scaffolding scalenus scaler
  scallion scallop scallopine scallopini scalp scalpel scammony scammonyroot scampi scampo scan scandium scantling scape
  scaphopod scapula scapular scapulary scarab scarabaean scarabaeid scarabaeus scarecrow scarer scarf scarfpin
  scattergun scaup scauper scavenger scenario scenery scheduler scheelite schematic schipperke schist schistosome
  schizanthus schizocarp schizopetalon schnapps schnaps schnauzer schnecken schnittlaugh schnitzel schnorchel schnorkel
  schnoz schnozzle scholia scholium school schoolbag schooner schorl schrod sciaenid sciara sciarid scilla scimitar
  scincid scintilla scissortail scissure sclera sclerite sclerometer scleroprotein sclerotinia sclerotium scoke scollop
  scolopendrium scombroid sconce scone scooter scope scopolamine scoreboard scoria scorpaenid scorpaenoid scorper
  scorpion scorpionfish scorpionweed scorzonera scoter scourge scouse scow scrabble scrap scrapbook scraper scrapple
  scraps scratchpad scrawl screed screen screening screenplay screwbean screwdriver screwtop scribble scriber scrim
  scrimshaw scrip script scripture scrod scrotum scrubbird scrubs scruff scrumpy scuff scuffer scuffle scull sculpin
  sculpture scum scup scupper scuppernong scurf scut scutcheon scute scuttle scyphozoan scyphus scythe seabag seabird
  seaborgium seafood seafowl seagrass seagull seahorse seal sealant sealer sealskin seam seaplane searchlight searobin
  seascape seashell seasnail seasoning seat seatbelt seawall seawater seaway seaweed sebum seckel secondary secretaire
  secretase secreter secretin secretion secretor section sectional sedan sedative sedge sediment sedum seed seedcake
  seedcase seedling seedpod seersucker seesaw segment segno seidel seine seismogram seismograph seismosaur seizing
  selachian selenium selsyn seltzer selvage selvedge semaphore semblance semen semiautomatic semibreve semicolon
  semiconductor semiepiphyte semigloss semiparasite semiquaver semitone semitrailer semolina senega senna sennit sens
  sensitiser sensitizer sensitometer sensor sensorium sepal separate separator separatrix sepia sepiolite septum
  sepulcher sepulchre sequenator sequence sequencer sequin sequoia serape serge serger sericterium serictery seriema
  serif serigraph serin serine seriph serosa serotine serotonin serow serpent serranid serration serratus sertularian
  serum serval serviceberry serviette serving servo servomechanism servosystem sesame sesamoid sesbania sess seta
  setline setoff setscrew sett settee setterwort setting settle setup seven sewage sewellel sewer sewerage sewing
  sextant sforzando sgraffito shabu shack shackle shad shadberry shadblow shadbush shaddock shade shadflower shadfly
  shadowgraph shaft shag shagbark shaggymane shake shako shale shallon shallot shallu shalwar sham shambles shamisen
  shammy shampoo shamrock shandy shandygaff shank shanny shantung shanty shape shard shareware shark sharkskin
  sharksucker sharp sharpener shaving shawl shawm shawny shay sheaf shear shearwater sheatfish sheath sheathing sheep
  sheepcote sheepdog sheepfold sheepshank sheepshead sheepskin sheesha sheet sheeting sheldrake shelduck shelf shell
  shellac shellbark shellfish shellflower shelter shelterbelt sherbert sherbet sherd sherry shield shielding shigella
  shiitake shillalah shillelagh shim shimmy shin shinbone shiner shingle shingling shinleaf shinpad ship shipment
  shipping shipway shipworm shipwreck shire shirt shirtdress shirtfront shirting shirtsleeve shirttail shirtwaist
  shirtwaister shisha shittah shittim shittimwood shiv shoat shoddy shoe shoebill shoebird shoebox shoehorn shoelace
  shoestring shoetree shofar shoji shook shoot shooter shopfront shophar shopping shopwindow shorebird shoreline shoring
  shortbread shortcake shortcut shortener shortening shortgrass shorthand shorthorn shortia shot shote shotgun shoulder
  shovel shovelhead showboat showcase shower showerhead showpiece showroom shrapnel shred shredder shrewmouse shrike
  shrimper shrimpfish shroud shrub shrublet shuck shumac shunt shunter shutter shuttle shuttlecock sial sialolith
  siamang siamese siccative sickbag sickbed sickle sicklepod side sideboard sideburn sidecar sidelight sideline siderite
  sideroblast siderocyte siderophilin sidesaddle sidetrack sidewalk sidewall sidewinder siding sienna sierra sieve
  sifter sights sigma sigmoidoscope sign signal signaling signalisation signalization signboard signet sika silage sild
  silencer silene silesia silex silhouette silica silicate silicide silicle silicon silicone siliqua silique silk
  silkgrass silkscreen silkweed silkwood silkworm sill sillabub silo siloxane silt siltstone silurid silva silver
  silverback silverberry silverbush silverfish silverpoint silverrod silverside silversides silverspot silversword
  silvertip silvervine silverware silverweed silverwork silvex sima simal simazine simian similitude simnel simulacrum
  simulation simulator sinapism sinciput sinew singlestick singlet singleton sink sinker sinoper sinopia sinopis sinus
  sinusoid siphon siphonophore sipunculid sirenian siris sirloin sirup sisal sisham siskin sissoo sissu sitar six
  sixpack size sizing skank skate skateboard skeg skein skeleton skep sketch sketchbook skewer ski skiagram skiagraph
  skibob skid skidpan skiff skillet skilletfish skilly skim skin skink skipjack skirret skirt skittle skua skull
  skullcap skunkbush skunkweed sky skyhook skylark skylight skyrocket skysail skywalk skywriting slab slack slag
  slapstick slash slat slate slater slating slaw sled sledge sledgehammer sleeve sleigh slice slick slicker slide
  slideway slime sling slingback slingshot slip slipcover slipknot slipover slipper slipperwort slipstick slipway slit
  sliver slivovitz slobber sloe sloop slop slops slot sloth slough slowworm sludge slug sluice sluicegate sluiceway
  slumgullion slur slurry slush smack small smallmouth smaltite smear smegma smelt smew smilax smilo smock smocking
  smokescreen smokestack smoothbark smoothbore smoother smoothhound smorgasbord smut snack snaffle snag snail snailfish
  snailflower snake snakeberry snakebird snakeblenny snakefish snakefly snakehead snakeroot snakeweed snakewood snap
  snapdragon snapline snapshot snare snatch sneaker sneezeweed sneezewort snifter snip snipe snipefish snippet snipping
  snoek snood snook snorkel snout snow snowball snowbank snowbell snowberry snowbird snowboard snowcap snowdrift
  snowdrop snowfield snowflake snowman snowmobile snowplough snowplow snowshoe snowsuit snuff snuffbox snuffer soap
  soapberry soapbox soapfish soaprock soapstone soapsuds soapweed soapwort sobralia sock socket sockeye socle sod soda
  sodalite sodium sofa soffit softback softball softener software softwood soil soja sol solan solder soldierfish sole
  solenogaster solenoid soleus solfa solid solitaire solleret solmisation solmization solute solution solvate solvent
  soma soman somatotrophin somatotropin sombrero somite sonar songbird sonnet sonogram sonograph sonometer soochong soot
  sop soporific sops sorb sorbate sorbent sorbet sordino sorgho sorghum sorgo sorrel sorus souari souchong souffle
  soundboard soundbox sounder soundtrack soup soupfin soupspoon sour sourball sourdine sourdough soursop sourwood
  sousaphone souslik soutache soutane southernwood souvenir souvlaki souvlakia sow sowbane sowbelly sowbread soy soya
  soybean soymilk spa spacecraft spaceship spacesuit spackle spade spadefish spadefoot spadix spaghetti spaghettini
  spall spandex spandrel spandril spangle spaniel spanner spar spare sparerib spareribs sparid sparker sparkleberry
  sparling sparrow spasmolytic spat spatchcock spathe spathiphyllum spatterdock spatula spawl spawn spawner speakerphone
  spear spearfish spearmint spearpoint special specific specimen speck spectacle spectinomycin spectrogram spectrograph
  spectrometer spectroscope speculum speedboat speedometer speedway speedwell spelling spelt spelter sperm spermaceti
  spermatid spermatocele spermatocide spermatocyte spermatophyte spermatozoan spermatozoid spermatozoon spermicide
  spermophile sphagnum sphalerite sphecoid sphenion sphenoid sphere spherocyte spherometer sphincter sphingid spice
  spiceberry spicebush spicemill spicule spiculum spider spiderflower spiderwort spiegel spiegeleisen spigot spike
  spikelet spikemoss spikenard spile spill spillikin spillway spinach spindle spindleberry spindrift spine spinel spinet
  spinnaker spiracle spiraea spire spirea spirilla spirillum spirits spirochaete spirochete spirogram spirograph
  spirogyra spirometer spirula spit spitball spittle spittlebug spittoon spitz splashboard splasher splat splay
  splayfoot spleen spleenwort splenius splice splicing spliff spline splint splinter splinters splitsaw splitworm
  spodumene spoilable spoke spokeshave sponge spongefly spongillafly spongioblast spool spoon spoonbill spoondrift
  spoonflower spoor sporangiophore sporangium spore sporocarp sporophore sporophyl sporophyll sporophyte sporozoan
  sporozoite sporran sportswear spotlight spout sprag sprat spray spread spreader spreadsheet sprig sprigtail spring
  springboard springbok springbuck springer springtail sprinkler sprinkles sprit spritsail spritzer sprocket sprout
  spruce spud spume spunk spur spurge sputnik sputum spyglass spyhole spyware squab squama squamule squaretail squark
  squash squawbush squawroot squeaker squeegee squeezer squib squid squiggle squill squilla squinch squirrel
  squirrelfish squirter stabile stabiliser stabilizer stablemate stachyose stacks stacte staddle stadium staff stag
  stage stagecoach staggerbush staghead staghound staging stain stainless stair staircase stairhead stairway stake
  stalactite stalagmite stalk stallion stamen stammel stanchion stand standby standpipe stanhope stanhopea stannite
  stanza stapelia stapes staph staphylococci staphylococcus staplegun stapler star starboard starch starches starfish
  starflower starling starship starter starwort statice statin stator statue statuette statute staurikosaur
  staurikosaurus stave stayer stays staysail steak steam steamboat steamer steamship stearin steatite steed steel
  steelyard steenbok steeper steeple steeplechaser steer stegosaur stegosaurus stein steinbok stela stele stelis stem
  stemma stencil stenograph stenography stenopterygius stent stephanion stephanotis stephead stepladder steppe
  stercolith sterculia stereo stereophony stereoscope steriliser sterilizer stern sternpost sternum sternutator
  sternutatory sternwheeler steroid sterol stethoscope stevia stew stewpan stibnite stick sticker stickleback stickpin
  sticktight stickweed stiffener stifle stigma stilbesterol stilbestrol stilboestrol stile stiletto still stilt
  stiltbird stimulant stinger stingray stinkbird stinkhorn stinkweed stint stipe stipule stirk stirrup stitch stitchery
  stitchwort stoat stob stock stockade stockcar stocker stockfish stockinet stockinette stockpot stockyard stodge stoep
  stogie stogy stokehold stokehole stole stolon stoma stomach stomacher stomate stomatopod stone stonechat stonecress
  stonecrop stoneface stonefish stonefly stoneroot stoneware stonework stonewort stool stoop stopcock stoplight stoppage
  stopping stopple stopwatch storage storax storefront storey stork storksbill story storyline stoup stout stove
  stovepipe stover stowage straightaway straightedge straightener straightjacket strainer straitjacket strake strand
  strangler strap strapless stratosphere stratus straw strawberry strawboard strawflower strawworm stray streamer
  streamliner street streetcar streetlight strengthener strep streptocarpus streptococci streptococcus streptodornase
  streptokinase streptolysin streptomyces streptomycin streptothricin stressor stretch stretcher streusel striatum
  strickle string stringybark strip stripe stripper strobe strobile strobilus stroboscope stroma stromateid strongbox
  stronghold strontianite strontium strop strophanthin strophanthus strophe structure strudel strut struthiomimus
  strychnine stub stubble stucco studbook studhorse stuff stuffing stump stumpknocker stunt sturgeon sty stylet
  stylopodium stylus styptic styracosaur styracosaurus styrax styrene sub subbase subcompact subcontinent subcontract
  subdominant subhead subheading subject sublimate submarine submaxilla submediant submersible submucosa subpoena
  subprogram subroutine subscript subsection subshrub subsoil substrate substructure subthalamus subtilin subtitle
  subtonic subway subwoofer succade succory succotash succulent succus suckerfish sucrase sucrose sudatory sudor
  sudorific suds suede suet suffrutex sugar sugarberry sugarcane sugarloaf sugarplum sugi suit suitcase suite suiting
  sukiyaki suksdorfia sulcus sulfa sulfadiazine sulfamethazine sulfamezathine sulfanilamide sulfapyridine sulfate
  sulfide sulfonamide sulfonate sulfonylurea sulfur sulky sulla sulpha sulphate sulphide sulphur sultana sumac sumach
  summons sump sumpter sun sunberry sunblind sunblock sunbonnet sunburst sunchoke sundae sundew sundial sundress
  sundrops sunfish sunflower sunglass sunhat sunlamp sunray sunroof sunrose sunscreen sunshade sunstone sunsuit suntrap
  sup superbug supercharger supercilium supercomputer supergiant superhet superhighway superload supermolecule
  supernatant supernova superoxide superscript superscription superslasher superstring superstructure supertanker
  supertitle supertonic supinator supper supplejack supplement suppository suppressant suppuration sura surbase surcoat
  surface surfactant surfbird surfboard surfboat surffish surfperch surgeonfish surgery suricate surmullet surplice
  surprint surrey surtitle surtout sushi suslik suspension suspensor suspensory sustenance sutra sutura suture swab
  swage swallow swallowtail swallowwort swamp swamphen swampland swan swanflower swanneck sward swatch swath swathe
  swathing swatter sweat sweatband sweats sweatshirt sweatsuit swede sweet sweetbread sweetbreads sweetbriar sweetbrier
  sweetener sweetening sweetleaf sweetmeat sweetpea sweetsop swell swift swiftlet swill swimmeret swimsuit swimwear
  swine swing swingletree switch switchblade swivel swizzle swob sword swordfish swordtail sycamore syconium syllabary
  syllabub sylva sylvanite sylvine sylvite symbol symbolism symphilid symphysion synapse synapsid syncarp synchro
  synchroflash synchromesh synchroniser synchronizer synchronoscope synchroscope synchrotron syncytium synergist synovia
  synovium synthetic synthetism syphon syringa syringe syrinx syrup system tab tabard tabasco tabbouleh tabby tabi tabis
  tablature table tablecloth tablefork tablespoon tablet tabletop tableware tabooli tabor taboret tabour tabouret
  tabulator tabun tacamahac tach tacheometer tachistoscope tachograph tachometer tachygraphy tachylite tachymeter tack
  tacking taconite tadpole taenia taffeta taffrail taffy tag tagasaste tagliatelle taguan tahini tail tailboard tailcoat
  tailfin tailflower tailgate taillight tailorbird tailpiece tailpipe tailplane tailrace tails tailstock tailwort taipan
  taira takahe takeaway takeout takin talapoin talaria talc talcum talipot talisman tallboy tallgrass tallis tallith
  tallow talon tam tamale tamandu tamandua tamanoir tamarack tamarao tamarau tamarillo tamarin tamarind tamarindo
  tamarisk tambac tambour tambourine tammy tamoxifen tamp tamper tampion tampon tanager tanbark tandem tandoor tanekaha
  tang tangelo tangency tangerine tangle tanglebush tangor tangram tank tanka tankard tanker tannia tannin tannoy tansy
  tantalite tantalum tantra tap tapa tape tapeline tapenade taper tapestry tapeworm taping tapioca tapir tapis tappa
  tappet taproot taps tar tarantula tarboosh tardigrade tare target tarmac tarmacadam taro tarot tarp tarpan tarpaulin
  tarpon tarragon tarsal tarsier tarsus tartan tartar tartlet tartrate tarweed tarwood tasse tassel tasset tastebud
  tater tatou tatouay tatter tatting tattoo tatu tau tauon taurine tautog taw tawse taxi taxicab taximeter taxiway tayra
  tea teaberry teacake teacart teacup teak teakettle teakwood teal teapot tear teardrop teargas teasel teasle teaspoon
  teat teatime teazel technetium technical teddy teeter teeterboard teetertotter teeth teetotum teff teg tegument teiid
  teju tektite telamon telegraph telegraphy telemeter telencephalon teleost teleostan telephone telephoto telephotograph
  teleprinter telescope teletypewriter television telex telfer teliospore telluride tellurium telly telomerase telomere
  telpher telsontail tempera temporalis tempura ten tench tendergreen tenderiser tenderizer tenderloin tendon tendrac
  tendril tenebrionid tenia tenon tenoroon tenpin tenpounder tenrec tensimeter tensiometer tensor tent tentacle tenter
  tenterhook tentorium tepal tequila teras teratogen terbium tercel tercelet terebinth teredinid teredo teres teriyaki
  terminus termite tern terpene terrace terrapin terrarium terrier terrine terry terrycloth tessella tessera testa
  testacean testicle testiere testimonial testis testosterone testudo teth tether tetra tetracaine tetrachloride
  tetrahalide tetrahymena tetrameter tetranychid tetrapod tetraskele tetraskelion tetraspore tetrode tetrodotoxin
  tetrose tetroxide tetryl tetterwort tettigoniid text textile thalamus thalidomide thallium thallophyte thallus
  thanatopsis thatch theca thecodont thenar theodolite therapeutic therapsid theremin theridiid thermel thermion
  thermistor thermocouple thermograph thermojunction thermometer thermopile thermoplastic thermoreceptor thermos
  thermosphere thermostat theropod theta thiabendazole thiamin thiamine thiazide thiazine thickener thickening thickhead
  thigh thighbone thill thimble thimbleberry thimbleweed thingamabob thingamajig thingmabob thingmajig thingumabob
  thingumajig thingummy thinner thiobacillus thiobacteria thiocyanate thioguanine thiotepa thiouracil thistle
  thistledown thole tholepin thong thorax thorite thorium thorn thornbill thoroughfare thoroughwort thortveitite
  thrasher thread threader threadfin threadfish threadworm three threonine thresher threshold thrift thriller thrip
  thripid thrips throat throatwort thrombin thrombocyte thrombokinase thrombolytic thromboplastin throne throstle
  throttle throughput throughway thrush thruway thulium thumb thumbhole thumbnail thumbnut thumbprint thumbscrew
  thumbstall thumbtack thunder thundercloud thunderer thunderhead thurible thus thwart thylacine thyme thymidine thymine
  thymol thymosin thymus thyreophoran thyroglobulin thyroid thyronine thyroprotein thyrotrophin thyrotropin thyroxin
  thyroxine thyrse thyrsopteris thyrsus thysanopter thysanopteron thysanuron tiara tibia tibialis tichodrome tick ticker
  ticket ticking tickler tickseed ticktack tickweed tidbit tidemark tidewater tidy tidytips tie tieback tiepin tiercel
  tiffin tightrope tiglon tigon tigress tilde tile tilefish till tillage tiller tilth timbale timber timberland timbrel
  timecard timeline timepiece timer timothy timpani timucu tin tinamou tincture tinder tinderbox tine tineid tineoid
  tinfoil tinplate tinsel tintack tintometer tinware tippet tipple tipstaff tiptoe tipu tiramisu tire tirolean tisane
  tissue tit titania titanium titanosaur titanosaurian titbit titfer tithonia titi titlark title titmouse titrator titty
  toad toadfish toadflax toadshade toadstool toast toastrack tobacco toboggan toby tocopherol tocsin toddy tody toe
  toecap toehold toenail toetoe toffee toffy tofu toga toggle toiletry toitoi tokamak token tolazoline tole tollbar
  tollgate tollon tolu toluene tom tomahawk tomalley tomatillo tomato tomb tombac tombak tombstone tomcat tomentum
  tomograph tompion tomtate tomtit tonality toner tongue tonguefish tongueflower tonic tonometer tonsil tonsilla tonsure
  tool toolbox tooshie tooth toothbrush toothpaste toothpick toothpowder toothwort topaz topcoat topee topgallant tophus
  topi topknot topmast topminnow topping topsail topsoil toque tor torch tore tornado tornillo torsk torso torte
  tortellini tortilla tortoise tortoiseshell tortricid tortrix torus tostada total totalisator totaliser totality
  totalizator totalizer totara tote totem toucan toucanet touchline touchscreen touchwood toupe toupee touraco
  tourmaline tournedos tourniquet tourtiere towboat towel toweling towelling tower towhee towline towpath towrope
  toxicant toxicognath toxin toxoid toy toyon trabecula tracery trachea tracheid tracheophyte trachodon trachodont
  tracing track trackball tractor trafficator tragacanth tragopan tragus trail train tram tramcar tramline trammel
  trampoline tramway tranquilizer tranquilliser tranquillizer transactinide transactions transaminase transcript
  transcriptase transcription transducer transept transferase transferrin transformer transgene transistor transit
  translation transom transparency transplant transponder transport transporter transposon transudate transudation trap
  trapeze trapezium trapezius trapezoid trapping trash trave traverse trawl tray treacle tread treadle treadmill
  treadwheel treasure treasury treat treatise treaty trebuchet trebucket tree treehopper treelet treenail treetop
  trefoil treillage trellis trematode tremolite trenail trench trepan trepang trephine treponema tress trestle
  trestlework trey triacetate triangle triazine tributyrin triceps triceratops trichina trichloride trichobezoar
  trichodesmium trichomonad trichopteran trichopteron tricolor tricolour tricorn tricorne tricot tricycle tricyclic
  trident tridymite trifle trifoliata trigeminal trigeminus trigger triggerfish triglyceride trigon triiodomethane trike
  trilby trill trillium trilobite trim trimaran trimer trimipramine trimming trinket triode triolein triose trioxide
  tripalmitin tripe triphammer tripletail triplicate tripod tripoli triptych triquetral trireme trisaccharide triskele
  triskelion tristearin tritium tritoma triton trivet trivia triviality trochanter troche trochlear trochlearis trogon
  troika trojan trolley trolleybus trombiculid trombidiid trombone trompillo troopship trophoblast trophozoite trophy
  tropicbird tropopause troposphere trotline trotter trouser trousering trousseau trout trowel truck truckle truffle
  trump trumpet trumpetfish trumpets trumpetwood truncheon trundle trunk trunkfish trunnel truss trypsin trypsinogen
  tryptophan tryptophane tsetse tsine tuatara tub tuba tube tubeless tuber tubercle tuberculin tuberose tuberosity
  tubing tubocurarine tubule tuck tuckahoe tudung tufa tuff tuffet tuft tug tugboat tuille tulip tulipwood tulle tum
  tumblebug tumbleweed tumbrel tumbril tumulus tun tuna tunaburger tundra tung tungstate tungsten tunic tunica tunicate
  tunny tup tupek tupelo tupik turaco turacou turakoo turban turbinal turbinate turbine turbofan turbogenerator turbojet
  turboprop turbot tureen turf turkey turmeric turnaround turnbuckle turning turnip turnout turnover turnpike turnspit
  turnstile turnstone turntable turnup turpentine turps turquoise turreae turret turtle turtledove turtlehead turtleneck
  tush tushery tusk tusker tussah tusseh tusser tussore tussur tutsan tutu tux tuxedo twayblade tweed tweeter tweezer
  twig twill twinberry twine twinflower twinjet twinkler twins twister twistwood twitterer two tympan tympani tympanum
  typeface typescript typewriter typewriting typing tyramine tyrannid tyrannosaur tyrannosaurus tyre tyrocidin
  tyrocidine tyrolean tyrosine tyrothricin tzetze uakari ubiquinone udder udometer ugli uintathere ukase uke ukulele
  ulna ulster ultramarine umbel umbellifer umber umbilical umbilicus umbo umbrella umbrellawort umlaut unai unau uncial
  unction underbelly underbodice underbody undercarriage undercharge underclothes underclothing undercoat undercut
  underfelt underframe underfur undergarment underground underlay underlayment underline underlip underpart underscore
  underseal undershirt undershrub underskirt undersoil understructure underwear underwing unguent unguiculate unguis
  ungulate unicycle uniform unitard univalve universe university unmentionable unnilquadium ununbium ununhexium
  ununpentium ununquadium ununtrium upcast upholstery uplift upper uppercase upright upsilon upstage upstairs upstroke
  uracil uraninite uranium uranyl urate urceole urea urease ureter urethane urethra urial urinal urine urn urobilin
  urobilinogen urochord urochordate urodele urokinase urolith uropygium ursinia urus utahraptor utensil uterus utricle
  utriculus uvea uvula vaccine vaccinum vacuole vagabond vagina vagus valance valdecoxib valerian valine valise
  vallecula valsartan valve valvelet valvula valvule vambrace van vanadate vanadinite vanadium vanda vandyke vane
  vanilla vanillin vapor vaporiser vaporizer vapour vaquita varan vardenafil variable varietal variometer varment
  varnish vas vase vasodilative vasodilator vasopressor vat vault vaulting veal veau vector vedalia veery vegetarianism
  vegetation vehicle veil veiling vein vellum velocipede velociraptor velour velours veloute velum velvet velveteen
  velvetleaf velvetweed vena venation veneer veneering venison venogram venom vent ventail venthole ventilation
  ventilator ventricle ventriculus venturi venula venule veranda verandah verbena verdigris verdin verdolagas verdure
  vermicelli vermicide vermiculation vermiculite vermifuge vermis vermouth vernier vernix vernonia veronal veronica
  versicle versification verso vertebra vertebrate vertical verticillium vervain vervet vesica vesicant vesicatory
  vesicle vesiculovirus vespertilionid vespid vessel vest vestige vestiture vestment vestry vesture vesuvian vesuvianite
  vetch vetchling vetchworm viaduct vial viand viands vibes vibraharp vibraphone vibrator vibrio vibrion vibrissa
  vichyssoise victual victuals vicuna video videocassette videodisc videodisk videotape viewfinder viewgraph vignette
  villus vinaigrette vine vinegar vinegarroon vinegarweed vinifera vino vintage vinyl vinylbenzene viol viola violet
  violin violoncello viomycin viosterol viper vireo virginal virgule viricide virino virion viroid virtu virucide virus
  virusoid viscacha viscera viscometer viscose viscosimeter viscus vise visor vitals vitamin vitellus vitrification
  vitrine vitriol vivarium viverrine vizor vizsla vodka voiceprint voile volaille volatile volcano vole volleyball
  voltmeter volume volumeter volute volva vomer vomit vomitive vomitory vomitus voodoo vorticella vouge voussoir
  vulcanite vulture vulva wad wadding wader wafer waffle waft waggon wagon wagtail wahoo wain wainscot wainscoting
  wainscotting waist waistband waistcloth waistcoat waistline wakeboard waldmeister wale walkingstick walkway wall
  wallaby wallboard wallet walleye wallflower wallpaper walnut walrus wampee wampum wampumpeag wand wandflower want
  wapiti waratah warble wardrobe ware warhead warhorse warmer warplane warragal warrant warrigal warship warthog
  wartweed wartwort wasabi wash washables washbasin washboard washbowl washcloth washing washrag washstand washtub wasp
  wassail waste wastebasket wastebin wastewater wasteweir watch watchband watchstrap watchtower water waterbird
  waterbuck watercannon watercolor watercolour watercraft watercress waterdog waterfinder waterfowl waterleaf watermeal
  watermelon waterproof waterproofing waters waterscape waterskin waterspout waterweed waterwheel waterworks wattle
  wattmeter waveguide waw wax waxberry waxflower waxmallow waxwing waxwork waxycap ways wayside weakener weakfish weapon
  weaponry wear wearable weatherboard weathercock weatherglass weatherstrip weathervane weave weaverbird web webbing
  webcam webfoot webpage webworm wedge wedgie weed weedkiller weenie weevil weewee weft weigela weighbridge weight weir
  weka weld weldment well wellhead wellpoint welt welwitschia western wether wetland wetter whacker whaleboat whalebone
  whalesucker wharf wharfage whatnot whatsis wheat wheatear wheatflake wheatgrass wheatworm wheel wheelbarrow wheelchair
  wheelwork whelk whelp wherry whetstone whey whidah whiff whiffletree whin whinberry whinchat whinstone whip whipcord
  whippet whipping whippletree whippoorwill whipsaw whipsnake whipstitch whipstitching whiptail whirligig whirlybird
  whisk whisker whiskers whiskey whisky whistle white whitebait whitecup whiteface whitefish whitefly whitehead whitener
  whitetail whitethorn whitethroat whitewash whitewater whitewood whiting whitlavia whitlowwort whizbang whizzbang
  whodunit whooper whopper whorl whorlywort whortleberry whydah wick wicker wickerwork wicket wickup wicopy widening
  widgeon widget wiener wienerwurst wiesenboden wig wigeon wildcat wildebeest wildflower wildfowl wilding willet willow
  willowherb willowware wimble wimple wincey winceyette winch windbreak windbreaker windcheater windfall windflower
  windjammer windlass windmill window windowpane windowsill windpipe windscreen windshield windsock wine wineberry
  wineglass winepress wineskin wing wingstem winkle winterberry wintergreen wire wirehair wireless wirework wireworm
  wiring wisent wishbone wistaria wisteria witchgrass withe withers withy witloof woad woadwaxen wobbler wok wolf
  wolfbane wolffish wolfhound wolfram wolframite wolfsbane wollastonite wolverine womb wombat wonderberry wonderland
  wonton wood woodbine woodborer woodcarving woodchuck woodcock woodcreeper woodcut woodenware woodfern woodhewer
  woodland woodlouse woodpecker woodruff woodscrew woodsia woodwaxen woodwind woodwork woodworm woof woofer wool woolen
  woollen work workbag workbasket workbench workboard workbox workhorse workhouse working workpiece workstation
  worktable workwear world worm wormcast wormseed wormwood worsted wort wrack wrap wraparound wrapper wrapping wrasse
  wreath wreckage wreckfish wren wrench wringer wrist wristband wristlet wristwatch writ wrymouth wryneck wulfenite
  wurtzite wye xanthate xanthine xanthomonad xanthophyl xanthophyll xenograft xenolith xenon xenotime xeranthemum
  xerophile xerophyte xerox xylem xylene xylol xylophone xylose xylosma yacca yacht yagi yak yam yanquapin yap yard
  yardarm yardgrass yardstick yarmelke yarmulka yarmulke yarn yarrow yashmac yashmak yataghan yautia yawl yeast
  yellowbird yellowcake yellowfin yellowhammer yellowlegs yellowtail yellowthroat yellowwood yew yield ylem yodh
  yoghourt yoghurt yogurt yoke yolk young ytterbite ytterbium yttrium yucca zabaglione zalcitabine zaman zamang zamia
  zapper zarf zayin zeaxanthin zebra zebrawood zebu zed zee zeolite zep zeppelin zeta zidovudine zigadene zill zinc
  zinfandel zinkenite zinnia zinnwaldite zip zipper zircon zirconia zirconium zither zithern ziti zodiac zona zonula
  zonule zooflagellate zooid zoomastigote zoophyte zooplankton zoospore zootoxin zori zoril zoysia zucchini zwieback
  zygoma zygomatic zygospore zygote zymase zymogen
notion: >-
  abamp abampere abandon abandonment abarticulation abasement abashment abasia abatement abbacy abbreviation abcoulomb
  abdication abdominoplasty abdominousness abduction aberrance aberrancy aberration abetment abettal abeyance abfarad
  abhenry abhorrence abidance abience ability abiogenesis abiotrophy abjection abjuration ablactation ablation ablative
  ablaut ableism ablepharia ablism ablution abnegation abnormalcy abnormality abocclusion abohm abolishment abolition
  abolitionism abort abortion aboulia abracadabra abrachia abrasion abrasiveness abreaction abridgement abridgment
  abrogation abruption abruptness abscess abscissa abscission abscondment abseil absence absenteeism absolute
  absoluteness absolution absolutism absorbance absorbency absorptance absorption absorptivity abstemiousness abstention
  abstinence abstract abstractedness abstraction abstractness abstruseness abstrusity absurd absurdity absurdness abulia
  abundance abuse abvolt abwatt academe academia academicism academism academy acantha acanthocytosis acantholysis
  acanthoma acanthosis acapnia acardia acariasis acaridiasis acariosis acarophobia acataphasia acathexia acathexis
  accelerando acceleration accent accenting accentuation acceptability acceptableness acceptance acceptation
  accessibility accession accidence accident acclaim acclamation acclimation accommodation accompaniment accomplishment
  accord accordance accouchement accountability accountancy accountantship accounting accreditation accretion accrual
  accruement acculturation accumulation accuracy accusal accusation accusative acedia acephalia acephalism acephaly
  acerbity acetonemia acetonuria acetylation ache achievability achievement aching achlorhydria acholia achondroplasia
  achondroplasty achromasia achromaticity achromatism achromia achylia acidemia acidification acidimetry acidity
  acidosis acidulousness acknowledgment acme acne acorea acousma acoustics acquaintance acquiescence acquirement
  acquiring acquisition acquittal acre acreage acres acridity acridness acrimony acroanesthesia acrobatics acrocephaly
  acrocyanosis acromegalia acromegaly acromicria acromikria acromphalus acromyotonia acronym acrophobia acrophony
  acrostic acting actinism actinometry actinomycosis actinotherapy action activating activation activeness activism
  activity actualisation actuality actualization actuation acuity acupressure acupuncture acuteness acylation adactylia
  adactylism adactyly adage adagio adamance adaptability adaption addend addiction adduction adenitis adenocarcinoma
  adenoidectomy adenoma adenomegaly adenomyosis adenopathy adenosis adeptness adequacy adequateness adherence
  adhesiveness adhocracy adience adieu adios adiposeness adiposis adiposity adjacency adjective adjournment adjudication
  adjunction adjuration adjustment admass administration administrivia admirability admirableness admiralty admiration
  admissibility admission admittance admonishment admonition adnoun ado adolescence adoption adorability adorableness
  adoration adoxography adrenalectomy adrenarche adroitness adsorption adulation adulteration adultery adulthood advance
  advancement advantage advection advent adventure adventurism adverb adverbial adversity advert advertence advertency
  advertisement advertising advertizement advertizing advertorial advice advisability advisement advisory advocacy
  advowson adynamia aegir aeration aerobatics aerobics aerobiosis aerodontalgia aerodynamics aeroembolism aerology
  aeromechanics aeromedicine aeronautics aerophagia aerophilately aerospace aesthesia aesthesis aesthetic aesthetics
  aestivation aether aetiology affability affableness affair affaire affairs affect affectation affectedness affection
  affiliation affinity affirmation affirmative affix affixation afflatus affliction affluence afforestation affray
  affricate affrication affricative affright affront affusion afghani aftercare aftereffect afterglow afterimage
  afterlife aftermath afternoon afterpains afterpiece aftersensation aftershock aftertaste afterworld agalactia
  agalactosis agamogenesis agape age aged agedness ageing ageism agelessness agency agenda agendum agenesia agenesis
  agerasia agglomeration agglutination aggrandisement aggrandizement aggravation aggregation aggression aggressiveness
  agility aging agio agiotage agism agitation agitprop agnation agnomen agnosia agnosticism agon agony agoraphobia
  agranulosis agrapha agraphia agreeability agreeableness agreement agribusiness agriculture agrobiology agrology
  agromania agronomy agrypnia ague ahem ahimsa aid aikido ailment ailurophobia aim aimlessness airburst aircrew airdrop
  airfare airflow airforce airiness airing airlift airmail airmanship airpost airs airsickness airspace airspeed
  airstream airwave airworthiness akinesia akinesis alacrity alalia alarmism alastrim albedo albinism albuminuria
  alcaptonuria alchemy alcoholism aldosteronism alert alerting alertness alexia algebra algidity algolagnia algology
  algometry algophilia algophobia algorithm alias alibi alienage alienation alignment alikeness alimony alinement
  aliquant aliquot aliveness alkalemia alkalimetry alkalinity alkalinuria alkalosis alkaluria alkaptonuria allegation
  allegement allegiance allegretto allegro allergology allergy alleviation alliance allies alliteration allocation
  allocution allogamy allomerism allometry allopathy allopatry allophone allotment allotropism allotropy allowance
  allure allurement allusion allusiveness alluviation ally almanac almsgiving aloha aloneness aloofness alopecia
  alphanumerics alterability alteration altercation altering alternation alternative altitude altogether altruism
  alveolar alveolitis amalgamation amastia amateurishness amateurism amativeness amaurosis amazement ambage
  ambassadorship ambiance ambidexterity ambience ambiguity ambit ambition ambitiousness ambivalence ambivalency
  ambiversion amble amblyopia ambulation ambuscade ambush amebiasis amebiosis amelia amelioration amelogenesis
  amenability amenableness amendment amends amenia amenities amenity amenorrhea amenorrhoea amentia amercement ametria
  ametropia amiability amiableness amicability amicableness aminoaciduria amitosis amity ammonification ammoniuria
  amnesia amnesty amnio amniocentesis amoebiasis amoebiosis amoralism amorality amorousness amortisation amortization
  amount amour amp amperage ampere amphibology amphiboly amphibrach amphictyony amphidiploidy amphigory amphimixis
  ampleness amplification amplitude amputation amusement amygdalotomy amyloidosis amylolysis amyotonia amyotrophia
  amyotrophy amyxia ana anabiosis anabolism anaclisis anacoluthia anacoluthon anadiplosis anaemia anaesthesia anaglyphy
  anagoge anagram anagrams analbuminemia analgesia analog analogue analogy analphabetism analysis analyticity anapaest
  anapest anaphase anaphor anaphora anaphrodisia anaphylaxis anaplasia anaplasmosis anaplasty anarchism anarchy
  anarthria anasarca anastalsis anastrophe anastylosis anatomical ancestry anchorage anchylosis ancientness andante
  androgenesis androgeny androglossia androgyny androphobia anecdote anemia anemography anemometry anencephalia
  anencephaly anergy anesthesia anesthesiology anestrum anestrus aneuploidy aneurism aneurysm angelology angelus anger
  angiitis angina angioedema angiogenesis angiography angiology angioma angiopathy angioplasty angiosarcoma angle
  angling angriness angst angstrom anguish angularity angulation anhedonia anhidrosis anhydrosis anima animadversion
  animal animalisation animalism animality animateness animation animatism animatronics animism animosity animus
  aniseikonia anisogamy anisometropia anisotropy ankyloglossia ankylosis anna annals annealing annexation annihilation
  anniversary annotating annotation announcement annoyance annoying annuity annulment annum annunciation anoestrum
  anoestrus anointing anointment anomalousness anomaly anomia anomie anomy anonym anonymity anopia anorchia anorchidism
  anorchism anorexia anorgasmia anorthography anorthopia anosmia anovulation anoxemia anoxia answer answerability
  answerableness antagonism antapex ante antecedence antecedency antepenult antepenultima anteriority anthem anthesis
  anthology anthracosis anthrax anthropogeny anthropolatry anthropology anthropometry anthropophagy anthroposophy
  antialiasing antibiosis antic anticipation anticlimax anticyclone antifeminism antigram antinode antinomasia
  antinomianism antinomy antipathy antiphon antiphonal antiphonary antiphony antiphrasis antipodal antipode antipodes
  antipyresis antisemitism antisepsis antithesis antitrade antitrades antitype antonym antonymy anuresis anuria anxiety
  anxiousness aorist aortitis apanage apartheid apathy apercu apery apex aphaeresis aphagia aphakia aphasia aphelion
  apheresis aphesis aphonia aphorism aphrodisia apiculture aplasia aplomb apnea apoapsis apocalypse apocope apogamy
  apogee apojove apologetics apologia apology apolune apomixis apophasis apophatism apophthegm apoplexy apoptosis
  aposelene aposiopesis apostasy apostleship apostrophe apothegm appalling appanage apparency apparentness appeal
  appealingness appearance appearing appeasement appellation appellative appendectomy appendicectomy appendicitis
  apperception appetence appetency appetisingness appetite appetizingness applause applicability application
  apportioning apportionment appositeness apposition appraisal appreciation apprehension apprenticeship apprisal
  approaching approbation appropriation approval approving approximation apraxia aptitude aptness aqua aquaculture
  aquaphobia aquatics aquiculture arability arachnophobia arbitrage arbitrament arbitrariness arbitration arbitrement
  arboriculture arborolatry arc arcanum arccos arccosecant arccosine arccotangent arcdegree archaeology archaicism
  archaism archbishopric archdeaconry archdiocese archduchy archeology archery archetype archidiaconate archine
  architectonics archives archness arcminute arcsec arcsecant arcsecond arcsin arcsine arctan arctangent ardeb ardor
  ardour arduousness are areflexia argosy argot arguing argumentation aria aridity aridness arietta arioso aristocracy
  arithmancy arithmetic arity arles armada armamentarium armful arming armistice army aroma aromatherapy arousal arpent
  arrangement arranging arrears arrest arrhythmia arrival arrivederci arroba arrogance arrogation arson artefact
  arteriectasia arteriectasis arteriography arteritis artfulness arthralgia arthritis arthrocentesis arthrodesis
  arthrography arthropathy arthroplasty arthroscopy article articulateness articulation artifact artifice artificiality
  artistry artlessness arts artwork asana asbestosis ascariasis ascendance ascendancy ascendant ascendence ascendency
  ascendent ascending ascension ascesis asceticism ascites ascription asepsis asexuality ashram asininity asking aspect
  asper aspergillosis asperity aspersion asphyxia asphyxiation aspirate aspiration assailability assassination assault
  assembling assent assenting assertion assertiveness assessment asset asseveration assibilation assiduity assiduousness
  assignation assigning assignment assimilation assist assistance assize assizes associability associableness
  associateship association associationism assonance assortment assuagement assumption assurance assuredness astasia
  astereognosis asthenia asthenopia astheny asthma astigmatism astigmia astonishment astraphobia astringence astringency
  astrobiology astrodynamics astrolatry astrology astrometry astronautics astronomy astrophysics astuteness asymmetry
  asymptote asynchronism asynchrony asynclitism asyndeton asynergia asynergy asystole ataraxia ataraxis atavism ataxia
  ataxy atelectasis ateleiosis ateliosis atheism atherogenesis athetosis athleticism athletics atm atmosphere
  atmospherics atomisation atomism atomization atonement atonia atonicity atony atopognosia atopognosis atopy atresia
  atrociousness atrocity atrophedema atrophy attack attainability attainableness attainder attainment attempt attendance
  attending attention attentiveness attenuation attestation attitude attorneyship attosecond attraction attractiveness
  attribute attribution attrition atypicality auction audaciousness audacity audibility audible audibleness audience
  audiology audiometry audit audition augend aught augmentation augury aura aureole aurora auscultation auspice auspices
  auspiciousness austereness austerity austral autarchy autarky authenticity authorities authority authorship autism
  autocatalysis autochthony autocracy autoeroticism autoerotism autogamy autogenesis autogenics autogeny autoimmunity
  autolatry autolysis automaker automatism automysophobia autonomy autopsy autoregulation autosexing autosuggestion
  autotelism autotomy autotypy autumn auxesis avail availability availableness avalanche avarice avariciousness avaritia
  average averageness averment aversion averting aviation avidity avidness avifauna avionics avitaminosis avo avocation
  avoidance avoirdupois avouchment avowal avulsion awakening award awarding awareness awayness awe awfulness awkwardness
  axiology axiom azimuth azotaemia azotemia azoturia azure azymia baa babbitting babble babbling babel babyhood
  babysitting babytalk baccalaureate baccarat bacchanalia bachelorhood backache backbeat backbend backblast backchat
  backdown backfield backfire backflow backflowing backgammon background backgrounder backgrounding backhand backhander
  backlash backpacking backsheesh backsliding backspin backstroke backtalk backup backwardness backwash backwoods
  bacteremia bacteriaemia bacteriemia bacteriology bacteriolysis bacteriostasis bad badge badgering badinage badminton
  badness baedeker baffled bafflement bagascosis bagassosis bagful baht bail bailiffship bailiwick bailment baisa
  baiting baiza baking baksheesh bakshis bakshish balagan balance balancing balanitis balboa balderdash baldness
  balefire balefulness balkiness ballad balletomania ballgame ballistics ballooning balloting ballottement ballup
  ballyhoo balminess bam banality band bandaging banditry bandwidth bane banging banishment bankbook banking banknote
  bankroll bankruptcy banning banns banqueting banter banzai baptism barbarisation barbarism barbarity barbarization
  barbarousness barbecuing barcarole barcarolle bardolatry bareboating bareness bargain bargaining baring barnful
  baronage baronetage baronetcy barony baroque baroqueness barracking barrage barratry barrelful barrels barren
  barrenness barring barrio barrowful barter barycenter barye baseline baseness bash bashfulness basics basinful basis
  basketful basketry basophilia bass bastardisation bastardization bastardy batch bathe bathing bathos bathymetry
  battalion battering battle battlefront battue baud bawbee bawdiness bawdry bawdy bawling bayat bbl beachhead beagling
  beanball beaner beanfeast beano bearing beast beastliness beat beatification beating beatitude beatniks beats beaut
  beauteousness beautification beauty bebop beck becomingness bedevilment bedground bedlam bedrest bedside bedsore
  bedtime beekeeping beeline beep befooling befoulment befuddlement beggary begging beginning beguilement beguine behalf
  behavior behaviorism behaviour behaviourism beheading behest beholding beige being beingness belch belching
  beleaguering belief believability believing belittling bellicoseness bellicosity belligerence belligerency belling
  bellow bellowing bellyache bellyful belonging belongings bemusement benchmark bendability bending bends benediction
  benefaction benefice beneficence beneficiation benefit benevolence benignancy benignity benison benthos bequest
  berating berceuse bereavement beriberi besieging best bestiality bestiary bestowal bestowment bestseller bet betise
  betrayal betrothal better betterment bevy bewilderment bewitchery bewitchment bezant bezique bezzant bhakti bias bible
  bibliography bibliolatry bibliomania bibliotheca bibliotics bicentenary bicentennial bicker bickering bicycling bid
  bidding biff bifurcation bigamy bighead bigheartedness bigness bigotry bigram bikers bilabial bilateralism
  bilaterality bilharzia bilharziasis bilingualism biliousness billiards billing billingsgate billion billionth billow
  billyo billyoh bilocation bimester bimetallism bimillenary bimillennium bimonthly bind binful binge bingle bingo
  binomial bioassay bioattack biochemistry bioclimatology biodefence biodefense biodiversity bioelectricity
  bioengineering bioethics biofeedback biogenesis biogeny biogeography biologism biology biome biomedicine biometrics
  biometry bionics bionomics biont biophysics biopiracy biopsy bioremediation biosafety bioscience biosphere
  biostatistics biosynthesis biosystematics biosystematy biota biotech biotechnology bioterrorism biotype bipedalism
  biquadrate biquadratic birdnesting birefringence birling birr birth birthday birthing birthmark birthplace birthrate
  birthright bise bisection bisexuality bishopric bishopry bitchery bitchiness bitterness bivouacking biweekly
  bizarreness bize blackball blackening blacklist blackmail blackness blackout blackwater blah blain blame blamelessness
  blandishment blandness blankness blare blaring blarney blasphemy blast blastocytoma blastoff blastogenesis blastoma
  blastomycosis blatancy blather blatherskite blaxploitation blaze blazing bleakness bleat bleeding bleep blemish blend
  blending blepharism blepharitis blepharospasm blessedness blessing blether blight blindness blink blinking blip bliss
  blissfulness blistering blitheness blitz blitzkrieg blizzard bloat blob bloc blocking blondness bloodbath bloodguilt
  bloodiness bloodletting bloodline bloodlust bloodshed bloodstain bloodstock blooming blooper blossoming blot blotch
  blow blowback blowing blowout blueness blues bluetongue bluffness blunder bluntness blur blurb blurriness blush
  bluster boast boastfulness boasting boating boatload boatmanship bobble bobsledding bocce bocci boccie boding
  bodybuilding bohemia bohemianism boil boiling boisterousness boldness bolide bolivar bolivia boliviano bombardment
  bombast bombilation bombination bombing bond bondage bonding boner bonfire bong bonheur bonhomie boniness bonus
  bonyness boo booboisie boodle boogie bookbinding bookclub bookfair booking bookishness bookkeeping booklet boom boon
  boondocks boondoggle boorishness boost bootboys bootlegging booty boozing bop bopeep border borderland borderline
  boreas boredom boring boringness borough borrowing bosie bosk bossism botany botch bother botheration bottleful
  bottler bottomlessness botulism bouffe bounce bounciness bouncing bound boundary boundedness boundlessness bounds
  bounteousness bountifulness bounty bourgeoisie bourn bourne bout bowels bowing bowlful bowling bowls boxful boxing
  boycott boyhood boyishness bpi bpm bps brachiation brachium brachycephaly brachydactylia brachydactyly bracket
  brackishness bradycardia brag braggadocio bragging brainpower brainstorm brainstorming brainwashing brainwave braising
  branching brand branding brandish brashness bravado braveness bravery bravura brawn brawniness bray brazenness
  breadline breadth breakability breakableness breakage breakaway breakdown breakers breaking breakout breakthrough
  breakup breaststroke breathing breathlessness breed breeding breeze breeziness breviary brevity brewing bribe bribery
  bricklaying bridal bridgehead briefing briefness brigade brightness brilliance brilliancy bringing brininess brink
  brinkmanship brio brisance briskness bristliness brittleness broadcast broadcasting broadening broadness broadsheet
  brochure broil broiling bronchiolitis bronchitis bronchospasm brood brooding brotherhood brouhaha brown browning
  brownness brownout browse browsing brucellosis bruise brunt brushing brushup brushwork brusqueness brutalisation
  brutality brutalization bruxism bubbliness bubo buccaneering bucketful budding budget buffeting buffoonery buggery
  bugginess bugology buildup bulge bulginess bulimarexia bulimia bulk bulkiness bulletin bullfighting bullheadedness
  bullying bummer bump bumpiness bumptiousness bunce bunch bunco buncombe bundling bungle bunion bunko bunkum buoyancy
  burdensomeness bureaucracy bureaucratism burg burgh burglary burgundy burn burnability burning burnish burp burping
  bursary bursitis burst burying bushel business businessmen businesspeople busload buss busyness busywork butat
  butchering butut buxomness buy buyback buying buyout buzz buzzword bye bygone bylaw byname byplay byte byword byzant
  cabal cabala cabalism cabbala cabbalah cabinetmaking cabinetry cablegram caboodle cabotage cabstand cachexia cachexy
  cachinnation cackle cacoethes cacogenesis cacogenics cacophony cadence cadency cadenza cadetship cadre caduceus
  caenogenesis caesarean caesarian caesura caffeinism cahoot cainogenesis cajolery calamity calcification calcination
  calculation calefaction calendar caliber calibration calibre caliphate calisthenics call callathump callback calling
  callisthenics callithump callosectomy callosity callosotomy callousness callowness calm calming calmness calorie
  calorimetry calque calumniation calumny calvary calving camaraderie camarilla camelpox campaigning campana campfire
  camping campong canalisation canalization canard canasta cancellation cancer cancroid candela candidacy candidature
  candidiasis candidness candlelight candlepins candlepower candor candour canebrake canfield canful canicule canker
  cannibalism cannonade cannulation cannulisation cannulization canonisation canonization cantata canter canticle
  cantillation canto canton canulation canulisation canulization canvassing capability capableness capaciousness
  capacity capful capillarity capital capitalism capitation capriccio caprice capriciousness capriole capsizing
  captaincy captainship caption captivation captivity capture carat caravanning carbonation carbonisation carbonization
  carcinoid carcinoma carcinosarcoma cardinalate cardinality cardinalship cardiogram cardiography cardioid cardiology
  cardiomegaly cardiomyopathy cardiopathy cardiospasm carditis cards care careen career careerism carefreeness
  carefulness carelessness caress caressing carfare carful caricature caries caring carioca carjacking carload carmaker
  carmine carnage carnality carnival carol caroling carom carotenemia carousal carouse carpentry carping carry cartage
  carte cartel carting cartload cartography cartonful cartoon casbah case caseful casework cash caskful cassino caste
  castigation castling castration casualness casuistry catabiosis catabolism catachresis cataclysm catalepsy catalexis
  catalog catalogue catalysis catamenia cataphasia cataphatism cataphoresis cataplasia catarrh catastrophe catatonia
  catcall catch catching catchphrase catchword catechesis catechism categorem categoreme categorisation categorization
  category catena catenary catering caterwaul catharsis cathexis catholicity catnap catoptrics cattie cattiness catty
  caucus causa causalgia causality causation cause causerie causing cauterisation cauterization caution cautious
  cautiousness cavalcade cavalry caveat cavil caw cease ceaselessness cecity cedi ceding celerity celibacy celiocentesis
  celioma celioscopy cellularity cellulitis cenogenesis censoring censorship censure census cent cental centare centas
  centavo centenary centennial centerfold centering centerline centesimo centesis centile centiliter centilitre centime
  centimeter centimetre centimo centner centralisation centralism centrality centralization centre centrefold
  centrifugation centrism centroid century cephalalgia cephalhematoma cephalitis cephalometry ceramics cerebration
  cerise certainty certification certitude cerulean cervicitis cesarean cesarian cessation cession cgs chafe chafing
  chagrin chairmanship chalazion chaldron challenge champerty championship chance chancellorship chancre chancroid
  chandelle change changeability changeableness changefulness changelessness changeover channelisation channelization
  channels chanoyu chant chantey chanting chanty chaos chaparral chaplaincy chaplainship characteristic charade charades
  charge chariness charisma charitableness charity charivari charlatanism chartreuse chasse chasteness chastening
  chastisement chastity chatroom chattel chatter chattering chauvinism cheapness cheating checkbook checkers checklist
  checkmate checkpoint checksum checkup cheekiness cheep cheer cheerfulness cheering cheerio cheerlessness cheilitis
  cheiloschisis cheilosis chelation cheloid chemisorption chemosis chemosorption chemosurgery chemosynthesis chemotaxis
  chemotherapy chequebook chetrum chewing chi chiasmus chic chicanery chickenfeed chickenpox chicness chiding
  chieftaincy chieftainship chilblain chilblains childbearing childbed childbirth childcare childhood childishness
  childlessness chiliad chiliasm chill chiller chilliness chilling chimera chipping chiralgia chirology chiromancy
  chiropody chiropractic chirp chirpiness chirrup chitchat chivalry chivaree chloasma chlorination chlorinity chlorosis
  choice choiceness chokehold chokepoint choking cholangitis cholecystitis cholelithiasis cholelithotomy cholera
  cholestasis chomp chomping chon chondroma chondrosarcoma choppiness choral chorale chord chorditis chore chorea
  chortle chorus christening chroma chromaesthesia chromaticity chromatism chromatography chromesthesia chronology
  chrysotherapy chubbiness chuckle chug chukker chumminess chunk chunking chutzpa chutzpah chyloderma ciao cicatrice
  cicatrix cicero cinematography cinque cipher circle circular circularity circulation circumcision circumduction
  circumference circumlocution circumspection circumstance circumstances circumvention circumvolution circus cirrhosis
  cite citizenry citizenship city civics civilisation civility civilization clade cladistics cladogram claim
  clairvoyance clamber clamminess clamor clamoring clamour clamouring clampdown clams clan clang clanger clangor
  clangoring clangour clank clannishness clap clapping claptrap claque clarification clarity clash class classical
  classicalism classicism classics classification classified classwork clatter claudication clause claustrophobia clavus
  clawback clawfoot clean cleaning cleanliness cleanness cleansing clear clearance clearcutness clearness cleavage
  cleistogamy clemency clergy clericalism clerisy clerking clerkship cleverness clew cliche clientage clientele
  climacteric climate climatology climax climbing clime clinocephalism clinocephaly clinodactyly clique cliquishness
  clitoridectomy clobber clocking clod clon cloning clonus clop clopping close closedown closeness closeout closing
  closure clotting cloture cloudburst cloudiness clouding cloudlessness clowder clowning clubbing clubfoot cluck
  clucking clump clumping clumsiness clunk clunking cluster clustering clutch clutches clutter clyster coaching coaction
  coagulation coalescence coalescency coalface coalfield coalition coarctation coarseness coastguard coastline coaxing
  cobbling coccidiosis cockcrow cockfighting cockiness cockney cocksureness cockup cocooning codex codification coding
  coeducation coefficient coercion coevals coexistence coextension cogency cogitation cognation cognisance cognition
  cognizance cognomen cohabitation coherence coherency cohesion cohesiveness cohort coin coinage coincidence coinsurance
  coition coitus cold coldness colic colitis collaboration collapse collateral collect collecting collection collective
  collectivism colligation collimation collision collocation colloquialism colloquium colloquy collusion collywobbles
  colonialism colonic colonisation colonization colonoscopy colony color coloration colorimetry colorlessness colostomy
  colouration colourlessness colpitis colpocele colpocystitis colpocystocele colpoxerosis columella columniation
  comatoseness combat combativeness combination combing combining combo combustibility combustion comeback comedown
  comedy comeliness comeupance comeuppance comfort comforts comicality coming comity command commandership commandery
  commandment commencement commensalism comment commentary commerce commercial commercialism commination commiseration
  commission commissioning commitment committal committedness committee commixture commodiousness commonage commonality
  commonalty commonness commonplace commonweal commonwealth commotion communalism commune communicating communication
  communications communion communique communisation communism community communization commutability commutation commute
  commuting comp compaction compactness companionship company comparability comparative compare comparing comparison
  compassion compatibility compendium compensation competence competency competition compilation compiling complacence
  complacency complaint complaisance complement complementary completeness completion complexion complexity complexness
  compliance compliancy complication complicity compliment complin compline comportment composing compositeness
  composure compounding comprehension comprehensive compressing compression compromise compulsion compulsiveness
  compulsivity compunction computation computing comradeliness comradery comradeship concatenation concaveness concavity
  concealing conceding conceit conceitedness conceivability concentration concentricity concept conception conceptualism
  conceptuality concern concerto conchology conciliation conciseness concision conclave conclusion conclusiveness
  concomitance concomitant concord concordance concreteness concretism concubinage concupiscence concurrence concurrency
  concussion condemnation condensation condensing condescension condition conditionality conditioning condolence
  condonation conduct conductance conducting conduction conductivity confab confabulation confederacy confederation
  conference conferment conferral confession confidence configuration confinement confirmation confiscation
  conflagration conflict confluence conflux conformance conformation conformism conformity confrontation confusedness
  confusion confutation conga congealment congelation congeniality congenialness congeries congestion congius
  conglobation conglomeration conglutination congratulation congregating congregation congress congruence congruity
  congruousness conic conjecture conjugation conjunction conjunctive conjunctivitis conjuncture conjuration conjuring
  conjury connectedness connectivity connexion conniption connivance connotation conoid conquering conquest
  consanguinity conscience consciousness conscription consecration consensus consent consequence conservancy
  conservation conservatism conservativism consideration consistence consistency consistory consolation consonance
  consonant consortium conspectus conspiracy constabulary constancy constant constatation consternation constipation
  constituency constitutional constriction construal construct construction constructivism consuetude consuetudinal
  consuetudinary consulship consultancy consultation consumerism consummation consumption contact contagion containerful
  contemplation contemporaries contempt content contentedness contention contentment contents contestation context
  contextualism contiguity contiguousness continence continency contingence contingency contingent continuance
  continuant continuation continuative continuity continuo continuousness continuum conto contortion contraception
  contractility contracting contraction contracture contradance contradiction contradictory contrariety contrariness
  contrary contrast contravention contredanse contribution contriteness contrition control controllership controversy
  contumacy contumely contusion conundrum conurbation convalescence convection conveniences convening convention
  convergence convergency converging conversance conversancy conversation converse conversion convertibility convexity
  convexness conveyancing conveying conviction convincingness conviviality convocation convoy convulsion coo cookbook
  cookery cooking cool coolness cooperation cooperative coordinate coordination copartnership copeck copiousness copout
  coppice coprolalia coprophagia coprophagy copse copula copulation copulative copybook copyhold copying coquetry
  cordiality corditis cordoba coreference corkage corncob cornhusking cornucopia corollary coronach coronary corp
  corporality corporatism corporeality corposant corps corpulence corpulency corrasion correction corrections
  correctitude correctness correlate correlation correlative correlativity corrigenda corrigendum corroboration
  corroding corrosion corrugation corruptibility corruption corruptness cortege coruscation corvee coryza cosec cosecant
  cosine cosiness cosmetology cosmogeny cosmogony cosmolatry cosmology coss cost costalgia costiasis costing costliness
  costs cotan cotangent coterie cough coughing coulomb council councillorship councilorship counseling counselling
  counsellorship counselorship count countdown counteraction counterattack counterblast counterblow countercharge
  countercheck counterclaim countercoup counterculture countercurrent counterexample counterfire counterglow countermand
  countermarch countermeasure countermine countermove counteroffer counterplan counterplay counterplea counterplot
  counterpoint counterpunch countershot countersuit counting countlessness country countryfolk countryseat countryside
  county coup couple couplet courage courageousness courante course coursework coursing courtesy courting courtliness
  courtship couture couvade covalence covalency covariance covariation coven coverage covertness covetousness covey
  cowardice cowardliness cowpox cowtown coyness cozenage coziness cps crabbedness crabbiness crabs crackdown cracking
  cradlesong craftiness craftsmanship cran craniology craniometry craniotomy crankiness crapette craps crapulence crash
  crassitude crassness crateful cravenness craving crawl crawling crawlspace craze craziness creak creaking creaminess
  creationism creativeness creativity creature cred credendum credibility credibleness credit credits credo credulity
  credulousness creed creepiness creeping creeps cremation crenation crenature creole crepitation crepuscle crepuscule
  crescendo crescent cretinism crew cribbage crick crime criminalism criminality criminalness criminology crimson
  crinion crinkle crisis crispiness crispness crisscross criterion crith criticality criticalness criticism croak
  croaking cronyism crookedness crooning croquet crore crossbones crossbreeding crosscheck crosscurrent crossfire
  crosshatch crossness crossover crossroads crosstalk crosswind crossword crotchet crotchetiness crouch crowd crowding
  crowing cruciality crucifixion crudeness crudity cruelness cruelty cruise crumbliness crunch crusade crushing crux cry
  cryaesthesia cryesthesia crying cryoanesthesia cryobiology cryogenics cryogeny cryonics cryopathy cryophobia
  cryosurgery cryptanalysis cryptanalytics cryptobiosis cryptococcosis cryptography cryptology cryptorchidism
  cryptorchidy cryptorchism crystallizing cube cubicity cubism cubit cuboid cuckoldom cuckoldry cuddle cuddling
  culdoscopy cull culmination culpability culpableness cult cultism cultivation culturati culture cultus cumbersomeness
  cumulation cunctation cuneus cunnilinctus cunnilingus cunning cupful cupid cupidity cupping curability curableness
  curacy curatorship curdling curettage curettement curfew curie curing curiousness curlicue curliness curling currency
  current currentness curriculum curse curtailment curtness curtsey curtsy curvaceousness curvature curve curvet
  cussedness custodianship custody custom customs cutback cuteness cwt cyan cyanosis cybercrime cyberculture cybernation
  cybernetics cyberphobia cybersex cyberwar cycle cyclicity cycling cycloid cyclone cyclopaedia cyclopedia cyclopia
  cyclosis cyclothymia cylindricality cynicism cynophobia cynosure cypher cystitis cystocele cystoparalysis cystoplegia
  cytogenesis cytogenetics cytogeny cytokinesis cytology cytolysis cytopenia cytophotometry cytotoxicity dab dacoity
  dacryocystitis dactylomegaly dadaism daftness daily daintiness dairying dakoity dal dalasi dalliance damage damages
  damn damnation damned damp dampening dampness dance dancing dandyism danger dangerousness dangling dankness dapperness
  dapple daraf dare daredevilry daredeviltry daring dark darkening darkness darning darts dash dastardliness data
  database date dateline dating dative datum daubing dauntlessness dawah dawdling dawn dawning day daybreak daycare
  daydream daydreaming daylight days dayspring daytime daze dazzle deactivation dead deadening deadline deadliness
  deadlock deadness deaf deafness deal dealership dealignment dealing dealings deamination deaminization deanship
  dearness dearth death deathblow deathrate debacle debarkation debarment debasement debate debauch debauchery
  debilitation debility debit debridement debriefing debt debunking debut dec decade decadence decadency decagon
  decagram decahedron decalescence decaliter decalitre decameter decametre decampment decantation decapitation decay
  decease deceit deceitfulness deceleration decency decennary decennium deception deceptiveness decibel deciding
  decigram decile deciliter decilitre decimal decimalisation decimalization decimation decimeter decimetre decipherment
  decision decisiveness declamation declaration declarative decline deco decoction decoding decolonisation
  decolonization decomposition decompressing decompression deconstruction decorativeness decorousness decortication
  decorum decrease decrement decrepitation decrepitude decrescendo decryption decubitus dedication deductible deduction
  deepening deepness deerstalking defacement defalcation defamation default defeat defeated defeatism defecation defect
  defection defectiveness defence defenestration defense defensibility defensive defensiveness deference deferment
  deferral defervescence defiance defibrillation deficiency deficit defilement defining definiteness definition
  deflagration deflation deflator deflection deflexion defloration defoliation deforestation deformation deformity
  defrayal defrayment deftness defunctness defusing degaussing degeneracy degeneration deglutition degradation degree
  degustation dehiscence dehumanisation dehumanization dehydration deictic deification deism deixis dejectedness
  dekagram dekaliter dekalitre dekameter dekametre delay delectability delectation delegacy delegating delegation
  deletion deliberateness deliciousness delight delimitation delinquency deliquium delirium deliverance delivery deluge
  delusion demagoguery demagogy demand demarcation demarche demeanor demeanour dementedness dementia demesne demimonde
  demise demo demobilisation demobilization democracy demodulation demographic demography demolishing demolition
  demonetisation demonetization demonisation demonism demonization demonolatry demonstration demonstrative
  demoralisation demoralization demotion demur demureness demurrage demurral demurrer demyelination den denazification
  dengue denial denier denigration denomination denominator denotatum denouement denouncement denseness densification
  densitometry density dent dental dentistry denudation denunciation deossification department departure dependability
  dependableness dependance dependence dependency depicting depigmentation depilation depletion deployment
  depolarisation depolarization depopulation deportation deportment deposition depravation depravity deprecation
  depreciation depredation deprivation depth deputation deracination derailment derangement deregulating deregulation
  dereliction derision derivation deriving dermabrasion dermatitis dermatoglyphic dermatology dermatomycosis dermatosis
  derogation desalination desalinisation desalinization descant descendants descensus descent description descriptivism
  descriptor desecration desegregation desertion deserts deservingness deshabille desiccation design designation
  designatum designing desirability desirableness desire desolation desorption despair despatch desperation
  despicability despicableness despisal despising despite despoilation despoilment despoliation despondence despondency
  despotism desquamation dessertspoon dessiatine destination destiny destitution destruction desuetude detachment detail
  detailing details detainment detecting detection detente detention detergence detergency deterioration determent
  determination determinative determinism deterrence deterrent detestation dethronement detonation detoxification
  detraction detriment detrition detumescence deuce deuteranopia devaluation devastation developing development deviance
  deviation deviationism devices devilment devilry deviltry deviousness devisal devising devitalisation devitalization
  devoir devolution devolvement devotedness devotion devotional devoutness dewdrop dexterity dextrality dextrocardia
  dextrorotation diabetes diabolatry diabolism diachrony diagnosing diagnosis diagnostics diagonal diagramming
  diakinesis dialect dialectic dialectics dialectology dialog dialogue dialysis diam diamagnetism diameter diapedesis
  diaphoresis diarchy diarrhea diarrhoea diaspora diastasis diastole diastrophism diathermy diathesis diatribe dibrach
  dichotomy dichroism dichromacy dichromasy dichromatism dichromatopsia dichromia dickens dictate dictation dictatorship
  diction dictionary dictum didacticism didactics diddley diddly diddlyshit diddlysquat dieback dielectrolysis diestrum
  diestrus dietetics dieting difference differentia difficultness difficulty diffidence diffraction diffuseness
  diffusion digenesis digest digestibility digestibleness digestion digging digitalisation digitalization digitisation
  digitization dignity digression dilapidation dilatation dilation dilatoriness dilemma diligence dimension
  dimensionality diminuendo diminution diminutive diminutiveness dimness dimorphism dimout din dinar dinero ding dinge
  dinginess dining dink dinnertime dint diocese diopter dioptre dip diphtheria diphthong diplegia diploidy diplomacy
  diplopia diplotene dipsomania direction directionality directive directiveness directivity directness directorate
  directorship directory dirge dirham dirtiness dirtying disability disabled disablement disadvantage disaffection
  disaffirmation disagreement disambiguation disappearance disappearing disappointment disapprobation disapproval
  disarmament disarming disarrangement disarray disassembly disassociation disaster disavowal disbandment disbarment
  disbelief disbursal disbursement discant disceptation discernability discernment discipleship discipline disclaimer
  disclosure discography discoloration discolouration discomfited discomfiture discomfort discomposure disconcertion
  disconcertment disconnect disconnection discontent discontentment discontinuance discontinuity discord discordance
  discount discouragement discourse discourtesy discovery discredit discreetness discrepancy discreteness discretion
  discrimination discursiveness discussion disdain disdainfulness disease disembarkation disembarkment disembowelment
  disenchantment disengagement disequilibrium disesteem disfavor disfavour disfiguration disfigurement disfluency
  disforestation disfunction disgorgement disgrace disgruntlement disgust disgustingness dishabille disharmony
  disheartenment dishful dishonesty dishonor dishonour dishwashing disillusion disincentive disinclination disinfection
  disinfestation disinflation disinformation disinheritance disintegration disinterest disinterment disinvestment
  disjointedness disjunction disjuncture dislike dislocation dislodgement dislodgment disloyalty dismantlement
  dismantling dismay dismemberment dismissal dismission dismount disobedience disorder disorderliness disorientation
  disowning disownment disparagement disparateness disparity dispassion dispatch dispensability dispensation dispersal
  dispersion dispiritedness displacement displeasure disposal disposition dispossession dispraise disproof disproportion
  disputation dispute disquiet disquietude disregard disrepair disrepute disrespect disruption dissection dissembling
  dissemination dissension dissent disservice dissidence dissilience dissimilarity dissimilation dissimilitude
  dissimulation dissipation dissociation dissolubility dissoluteness dissolution dissolving dissonance dissuasion
  dissyllable dissymmetry distance distaste distension distention distich distillment distinction distinctness
  distomatosis distortion distraction distraint distress distribution district distrust disturbance disunion disunity
  disuse disyllable dither dithering ditty diuresis divagation divarication divergence divergency diverseness diversion
  diversity diverticulitis diverticulosis diverticulum divertimento divide dividend divination divisibility division
  divisor divorce divorcement divulgement divulgence divvy dizziness dkg dkl dkm dobra docility docket docking dockside
  dockyard doctorspeak doctrine documentation doddle dodecagon dodecahedron dodge dodging doggedness dogma dogmatism
  dogtrot dogwatch doh doings dol doldrums dole dolefulness dolichocephaly dollar dollop dolor dolour domain
  domestication domesticity dominance domination dominion dominoes dominos donation dong donkeywork doom doomed doomsday
  doppelzentner dormancy dorsiflexion dosimetry dotage double doubles doublespeak doublethink doubleton doubling
  doubloon doubt doubtfulness dousing dovishness dowdiness doweling dower dowery downbeat downdraft downfall downgrade
  downiness downpour downrightness downshift downside downsizing downspin downswing downtick downtime downtown downturn
  dowry dowse dowsing doxology doze dozen dozens drab drabness drachm drachma dracunculiasis drafting draftsmanship drag
  drainage dram dramatics dramatisation dramatization dramaturgy draughts drawback drawl dread dreadfulness dream
  dreaminess dreaming dreamland dreamworld dreariness dreg drenching dressage dressmaking drib dribbling driblet drift
  driftage drifting drilling drinking drippage drippiness dripping driving drizzle drollery droning droop drop dropkick
  droplet dropsy drought drouth drowse drowsiness drubbing drudgery drugging druidism drumbeat drumfire drumming
  drunkenness druthers dryness duad dualism duality dub dubiety dubiousness ducat duchy ducking duckpins ductileness
  ductility dudgeon due duel duet duette dukedom dullness dumbness dump dumpiness dumping dunghill dunk duo duodecimal
  duologue dupery duplicability duplicity durability durance duration durative duress dusk duskiness dustiness
  dustpanful dustup dutifulness duty dwarfishness dwarfism dwindling dyad dyarchy dyeing dying dynamic dynamics dynamism
  dynasty dyne dysaphia dysarthria dyscalculia dyschezia dyscrasia dysentery dysfunction dysgenesis dysgenics dysgraphia
  dyskinesia dyslexia dyslogia dysmenorrhea dysomia dysosmia dyspepsia dysphagia dysphasia dysphemism dysphonia
  dysphoria dysplasia dyspnea dyspnoea dyssynergia dysthymia dystopia dystrophy dysuria eager eagerness eagre earache
  earful earldom earliness earnest earnestness earnings earreach earshot earthing earthquake ease easement easiness
  easing east easter easterly eastward easygoingness eating ebb ebbing ebbtide ebullience ebullition eburnation ecarte
  eccentricity ecchymosis ecclesiology eccyesis ecdysis ecesis echinococcosis echo echocardiogram echography echolalia
  echolocation eclampsia eclat eclecticism eclipse eclipsis ecliptic ecobabble ecology econometrics economics economy
  ecosystem ecoterrorism ecotourism ecphonesis ecru ectasia ectasis ectomorphy ectopia ectrodactyly ecumenicalism
  ecumenicism ecumenism eczema edacity eddy edema edginess edibility edibleness edict edification edition editorial
  editorship education edutainment eeriness effacement effect effectiveness effectivity effects effectuality
  effectualness effectuation effervescence efficacy efficiency effleurage efflorescence effluence efflux effort
  effortfulness effortlessness effrontery effulgence effusion effusiveness egalitarianism egalite egality ego
  egocentrism egoism egomania egotism egress egression eidos eigenvalue eighteen eighteenth eighter eighth eighties
  eightieth eightpence eightsome eightvo eighty eisegesis eisteddfod ejaculation ejection elaborateness elaboration elan
  elastance elasticity elastosis elation elbowing eld elderly eldership eldorado elect election electioneering elective
  electorate electricity electrocautery electrocution electrolysis electromyogram electronics electroshock electrosleep
  electrostatics electrosurgery electrotherapy elegance elements elephantiasis elevation eleven eleventh elicitation
  eligibility elimination elision elite elitism ellipse ellipsis ellipsoid ellipticity elocution elopement eloquence
  elucidation eluding elusion elusiveness elution elves emaciation email emancipation emasculation embalmment embargo
  embarkation embarkment embarrassment embezzlement embitterment embolectomy embolism embolus embonpoint embrace
  embracement embracing embroilment embryology emendation emergence emersion emesis emf emigration emirate emmetropia
  emolument emoticon emotion emotionalism emotionality empathy emphasis emphasizing emphysema empire empiricism employ
  employment empowerment emptiness emptying empyema empyrean emulation enactment enallage enamoredness enanthem
  enanthema encapsulation encasement encephalitis encephalocele encephalopathy enchantment enchiridion enchondroma
  encirclement enclave enclosing encoding encomium encompassment encopresis encore encounter encouragement encroachment
  encryption enculturation encyclopaedia encyclopaedism encyclopedia encyclopedism end endaemonism endangerment
  endarterectomy endarteritis endearment endeavor endeavour endemism endgame ending endlessness endocarditis
  endocervicitis endocrinology endodontia endodontics endogamy endogeny endometriosis endometritis endomorphy
  endorsement endoscopy endowment endpoint endurance enduringness enema enemy energizing energy enervation enfeeblement
  enfilade enfolding enforcement engagement engorgement engram engrossment enhancement enhancer enigma enjambement
  enjambment enjoyableness enjoyment enlargement enlightened enlightenment enlisting enlistment enmity ennead
  ennoblement ennui enology enormity enormousness enosis enough enquiry enragement enrichment enrollment enrolment
  ensemble enslavement entail entailment entasis entelechy entente entering enteritis enterobiasis enteropathy
  enteroptosis enterostenosis enterostomy enterotomy enterotoxemia enterprise entertainment enthalpy enthrallment
  enthusiasm enticement entireness entirety entitlement entity entomology entomophobia entourage entrancement entrapment
  entreaty entropy enucleation enumeration enunciation enuresis envelopment enviousness environment environs envisioning
  envy enzymology eon eosinopenia eosinophilia epanalepsis epanaphora epanodos epanorthosis eparchy epenthesis epha
  ephah ephemera ephemerality ephemeralness ephemeris epicenter epicentre epicondylitis epicureanism epicurism epicycle
  epicycloid epidemic epidemiology epididymitis epidural epigenesis epiglottitis epigram epigraphy epilation epilepsy
  epiphany epiphenomenon epiphora epiplexis episcleritis episcopacy episcopate episiotomy episode epispadias epistasis
  epistaxis episteme epistemology epistrophe epitaxy epithelioma epithet epitome epoch eponym eponymy epos equalisation
  equality equalization equanimity equatability equating equation equator equilateral equilibration equilibrium
  equinoctial equinox equipoise equipping equitation equity equivalence equivalent equivocalness equivocation era
  eradication erecting erectness eremitism erethism erg ergodicity ergonomics ergotism ergotropism eroding eros erosion
  erotica eroticism erotism errancy errand erratum erroneousness error ersatz eructation eruditeness erudition eruption
  erysipelas erythema erythroderma erythropoiesis escadrille escalade escalation escapade escape escapism escapology
  eschatology eschaton escheat escudo esophagitis esoterica esotropia espial espionage espousal esprit essentiality
  essentialness establishment estate esteem esthesia esthesis esthetic esthetics estimate estivation estoppel
  estrangement estrus esurience eternity ethic ethicism ethics ethnicity ethnocentrism ethnography ethnology ethnos
  ethology ethos etiolation etiology etiquette etude etymologizing etymon eubstance euchre eudaemonia eudaimonia
  eudemonism eugenics eulogium eulogy eunuchoidism euphemism euphony euphoria euphory euphuism eupnea eupnoea
  eurhythmics eurhythmy euro eurythmics eurythmy euthanasia euthenics eutrophication evacuation evaluation evanescence
  evangelicalism evangelism evaporation evasion evasiveness eve even evenfall evening evenness evensong event eventide
  eventration eventuality eversion everting everydayness eviction evidence evil evildoing evilness evisceration
  evocation evolution evolutionism exabit exabyte exacerbation exacta exaction exactitude exactness exaggeration
  exaltation exam examen examination example exanthem exanthema exarchate exasperation exbibit exbibyte exceedance
  excellence excellency exception excess excessiveness exchange exchequer excise excitability excitableness excitation
  excitement exclaiming exclamation exclusion exclusive exclusiveness excogitation excoriation excreting excruciation
  exculpation excursion excursus excuse execration executability executing execution exegesis exemplar exemption
  exenteration exercise exercising exertion exhaustion exhibit exhibition exhibitionism exhilaration exhortation
  exhumation exigency exiguity existentialism exobiology exode exodontia exodontics exodus exogamy exomphalos
  exoneration exophthalmos exorbitance exorcism exostosis exoticism exoticness exotism exotropia expansion expansionism
  expansiveness expansivity expatiation expatriation expectancy expectation expectedness expectoration expedience
  expediency expedient expedition expelling expending expenditure expense expensiveness experience experiment expertise
  expertness expiation expiration expiry explanandum explanans explanation expletive explicandum explication
  explicitness exploit exploitation exploration explosion expo exponential exponentiation exporting expose exposition
  expostulation exposure expounding expressage expression expressionism expressiveness expropriation expulsion
  expunction expunging expurgation exquisiteness extension extensiveness extent extenuation exterior extermination
  external externality exteroception extinction extinguishing extirpation extolment extortion extraction extradition
  extrados extraneousness extrapolation extrasystole extravagance extravagancy extravaganza extraversion extreme
  extremeness extremism extremum extrication extropy extroversion extrusion exuberance exultation exurbia eyedness
  eyedrop eyelessness eyes eyeshot eyesight eyesore eyespot eyestrain eyrir fable fabrication facelift facer facet
  facetiousness facilitation fact faction factoid factor factorial factoring factorisation factorization factuality
  factualness facula faculty fad fade fadeout fading fado failing failure faineance faint faintness fair fairness
  fairyland fairytale faith faithful faithfulness faithlessness fakery falanga falconry fallaciousness fallacy fallback
  fallibility falloff falsehood falseness falsetto falsification falsifying falsity falter faltering fame familiarity
  family famine famishment fanaticism fanatism fancy fandango fandom fanfare fantan fantasia fantasy fantods farad
  farandole farawayness fare farewell farming farness faro farrago farrow farrowing farsightedness fart farthing farting
  fartlek fasces fasciculation fascination fascioliasis fasciolosis fascism fashion fashioning fast fastball
  fastidiousness fasting fatalism fatality fate fatherhood fatherland fatherliness fathom fatigability fatigue fatism
  fatness fattiness fattism fatuity fatuousness fatwa faubourg fault faultfinding faultiness faultlessness fauna fauvism
  favism favor favorableness favorite favoritism favour favourableness favouritism favus fealty fear fearfulness
  fearlessness feasibility feasibleness feasting feat featherbedding featheriness feathering febricity febrility
  fecklessness feculence fecundation fecundity federalisation federalism federalization federation fee feebleness
  feedback feeding feel feeling feelings feigning feint felicitousness felicity fellatio fellation fellowship felony
  femaleness feminine feminineness femininity feminisation feminism feminization femtochemistry femtometer femtometre
  femtosecond femtovolt fenestration feoff feria fermentation fermenting fermi ferociousness ferocity ferrimagnetism
  ferromagnetism ferrying fertilisation fertility fertilization fervency fervidness fervor fervour fester festination
  festival festivity festschrift fetch fetichism feticide fetidness fetishism fetology fetometry fetor fetoscopy fettle
  feud feudalism fever feverishness few fewness fiasco fib fibbing fiberoptics fibreoptics fibrillation fibrinolysis
  fibroadenoma fibroid fibroma fibromyositis fibrosis fibrositis fibrosity fibrousness fickleness fidelity fidget
  fidgetiness fief fiefdom fielding fierceness fieriness fifteen fifteenth fifth fifties fiftieth fifty fight fighting
  figment figuration figuring filariasis filename filiation fillip filmdom filming fils filthiness filtration
  finalisation finality finalization finance finances financing find findings fine fineness finesse fingerbreadth
  fingering fingermark fingerpointing fingerpost fingerprinting fingerspelling finis finish finishing finiteness
  finitude fire firelight fireman firepower firestorm firing firm firmament firmness first fisc fishing fission
  fissiparity fistfight fistful fisticuffs fistmele fit fitfulness fitness fittingness fivepence fiver fives fivesome
  fix fixation fixedness fixity fizzle flabbiness flaccidity flagellation flair flakiness flamboyance flame flamenco
  flaming flammability flapping flare flash flashcard flashflood flashiness flashover flashpoint flaskful flatness
  flattery flatulence flatulency flatus flaunt flavor flavorlessness flavorsomeness flavour flaw flawlessness flection
  fleet fleetingness fleetness fleshiness flex flexibility flexibleness flexion flexure flick flies flightiness flimflam
  flimsiness flinch fling flippancy flirtation flirting flit floatation floater floating flocculation flock flogging
  floodhead flooding floorshow flop flora florescence floriculture floridity floridness florilegium florin flotation
  flourish flow flowchart flowering flowing flu flub fluctuation fluency fluffiness fluidity fluidness fluidounce
  fluidram flunk fluorescence fluoridation fluoridisation fluoridization fluoroscopy fluorosis flurry flush fluster
  flutter fluttering fluxion flyer flying flyleaf flypast flyway foaminess focalisation focalization focus focusing
  focussing foehn foetology foetometry foetor foetoscopy fog fogbank fogginess fohn foiling fold folding foldout folie
  folk folklore folksong folktale folliculitis followers following folly fondling fondness foolery foolhardiness
  foolishness foolscap footcandle footedness footfall footfault footnote footstep footwork foppishness foraging foray
  forbearance forbiddance forbidding force forcefulness fording foreboding forecast forecasting foreclosure forefront
  foregrounding forehand foreignness foreknowledge foremanship forename forenoon forensics foreordination forepart
  foreplay foreshadowing foreshock foresight forestalling forestry foretaste foretelling forethought foretoken
  forewarning forfeit forfeiture forgetfulness forging forgiveness forgivingness forgoing forint forking forlornness
  form formalisation formalism formalization formalness format formation formative formatting former formication
  formidability formula formulary fornication forsaking forswearing forthrightness forties fortieth fortissimo fortitude
  fortnight fortuitousness fortuity fortune fortunetelling forty forwarding forwardness fossilisation fossilization
  fossilology fosterage fostering foul foulness found founder foundering founding fourpence fourscore foursome
  foursquare fourteen fourteenth fourth foxhunt foxiness foxtrot fracas fractal fractionation fractiousness fragility
  fragmentation fragrance fragrancy frailness frailty frambesia framboesia franc frangibility frangibleness frankness
  frat fraternisation fraternity fraternization fraud fraudulence fray freakishness free freebee freebie freedom
  freehold freeing freemail freemasonry freethinking freeze freezing freightage frenzy frequence frequency frequentative
  freshet freshness fretfulness friability fricative friction friendlessness friendliness friendly friendship fright
  frightening frightfulness frigidity frigidness fringe frisk friskiness frisking frisson frivolousness frizz frolic
  frolicsomeness front frontier frostbite frostiness frothiness frottage frown fructosuria frugality frugalness
  fruitfulness fruition fruitlessness frustration frustum frying fthm fuddle fueling fugaciousness fugacity fugue
  fulfillment fulfilment full fullness fulmination fulsomeness fumble fume fumigation fun funambulism function
  functionalism functionality functioning fund fundamental fundamentalism fundamentals funding funds fungibility
  funiculitis funk funnies funniness funny furcation furiousness furlong furlough furor furore furtherance furtiveness
  furuncle furunculosis fury fuschia fusillade fusion fuss fussiness futility futurism futuristics futurity futurology
  fuzziness gab gabble gabfest gaffe gaggle gaiety gain gainfulness gait gal gala galactocele galactosemia galactosis
  gale galere gallantry gallimaufry gallon gallop galvanisation galvanism galvanization gam gambit gamble gambling
  gambol game gamelan gameness gamesmanship gametogenesis gaminess gaming gammopathy gamut gang gangdom gangland
  gangrene gaolbreak gape garboil garbology gardening gargoylism garishness garrulity garrulousness gasconade
  gaseousness gasfield gasification gaslight gasp gassing gastralgia gastrectomy gastritis gastrogavage gastromy
  gastroscopy gastrostomy gastrulation gatefold gathering gaucheness gaucherie gaudery gaudiness gaudy gauntness gauss
  gavage gavotte gawkiness gayness gaze gazette gazillion gee geezerhood gegenschein gelatinousness gelidity gelt
  geminate gemination gemmation gemmule gen gendarmerie gendarmery gender genealogy generalcy generalisation generality
  generalization generalship generation generosity generousness genesis geneticism genetics geniality genitive genocide
  genome genomics genotype genre gens genteelness gentility gentlefolk gentleness gentrification gentry genuflection
  genuflexion genuineness genus geochemistry geodesic geodesy geographics geography geology geomancy geometry
  geomorphology geophagia geophagy geophysics geopolitics geordie geostrategy geotropism geriatrics germaneness
  germination gerontocracy gerontology gerrymander gerund gestalt gestation gesticulation gesture get getaway getting
  ghastliness ghetto ghost ghostliness giantism giardiasis gibber gibberish gibbosity gibbousness gibe gibibit gibibyte
  giddiness gift gigabit gigabyte gigacycle gigahertz gigantism giggle gigue gilbert gild gimmickry gimp gimpiness
  gingivitis girlhood girlishness gist give given givenness giving glaciation gladfulness gladness gladsomeness glamor
  glamorisation glamorization glamour glamourisation glamourization glance glanders glare glasnost glassful glaucoma
  gleam gleaming glebe glee gleefulness glibness glide gliding glimmer glimmering glimpse glint glioblastoma glioma
  glissade glissando glisten glister glitch glitter glitz gloam gloaming gloat gloating glob globalisation globalization
  globosity globularness gloom gloominess glorification gloriole glory gloss glossalgia glossary glossiness glossitis
  glossodynia glossolalia glossoptosis glow glower glowing glucosuria glueyness gluiness glumness glut glutinosity
  glutinousness gluttony glycogenesis glycolysis glycosuria gnarl gnosis goading gobble gobbledygook gobs godlessness
  godliness godsend going goiter goitre goldbricking goldfield golf golfing gonioscopy gonorrhea gonorrhoea good goodby
  goodbye goodness goodwill googly googol googolplex goosebump gooseflesh gooseneck gospel gossip gossiping gourde
  gourmandism gout governance governed governing government governorship grace gracefulness gracelessness gracility
  graciousness grad gradation grade gradient grading gradual graduality gradualness graduation grafting graininess
  graining gram grammar grammatolatry gramme grandeur grandiloquence grandiosity grandness grant granularity granulation
  granuloma graph graphology graphospasm grappling grasp grasping grassfire gratefulness gratification gratitude
  gratuity graveness gravida gravidation gravidity gravidness gravimetry gravitas gravitation gravity grayness graze
  grazing greasiness greatness greed greediness green greenback greenbelt greening greenishness greenmail greenness
  greensickness greenway gregariousness greyness gridlock grief grievance grilling grimace grime griminess grimness
  grimoire grin grinning gripe gripes griping grippe groan groat grogginess grooming grooving grope groschen gross
  grossness grosz grotesqueness grotesquerie grotesquery groundball groundbreaking grounder grounding groundlessness
  groundspeed grouping groupthink growing growl growling growth grubbiness grubstake grudge gruesomeness gruffness
  grumble grumbling grumpiness grunge guarani guarantee guaranty guardianship guerdon guess guessing guesstimate
  guesswork guestimate guff guffaw guidance guidebook guidepost guideword guild guilder guile guilt guiltiness
  guiltlessness guise gula gulden gullibility gulp gulping gumboil gumma gumminess gumming gummosis gumption gunfight
  gunfire gunplay gunrunning gunshot gurgle gush gust gustation gusto gutlessness gutsiness guttural guzzling gymnastics
  gymnosophy gynaecology gynaeolatry gynarchy gynecocracy gynecology gynecomastia gyneolatry gynogenesis gynophobia gyp
  gyration gyre habanera habitability habitableness habitat habituation habitude habitus hachure hackles hackwork hadith
  hadj haecceity haemangioma haematemesis haematocele haematochezia haematocoele haematocolpos haematocyturia
  haematogenesis haematology haematolysis haematoma haematopoiesis haematuria haemodialysis haemogenesis haemolysis
  haemophilia haemopoiesis haemoptysis haemorrhage haemorrhoid haemosiderosis haemostasia haemostasis haemothorax haggle
  haggling hagiolatry hailstorm haircare hairiness hairlessness hairsbreadth hairsplitting hairweaving haj hajj haleness
  haler half halfpenny halfpennyworth halftime hallelujah hallmark halloo hallucination hallucinosis halma halo halt
  hamartia hamartoma hamlet hammering hammerlock hamming handbill handbook handbreadth handclap handclasp handedness
  handful handicap handicapped handiness handling handmaid handmaiden handoff handout handover hands handsbreadth
  handshake handshaking handsomeness handspring handstand hang hangout hangover hankering hao hap haphazardness haploidy
  happening happenstance happiness harakiri harangue harassment harborage harbourage hardball hardening hardihood
  hardiness hardness hardship harelip harikari harlequinade harlotry harm harmattan harmfulness harmonic harmonics
  harmoniousness harmonisation harmonization harmony harshness harvesting hashmark hassle haste hastiness hatchery
  hatching hate hatefulness hatful hatred haughtiness haul haulage hauling haunt hauteur havoc hawala hawking
  hawkishness haycock haying haymaking hayrick haystack hazardousness haze haziness headache headcount headlinese
  headlock headmastership headshake headshaking headship headspace headspring headstand headwater headwind headword
  healing health healthcare healthfulness healthiness heaps hearing hearsay heartache heartbeat heartbreak heartburn
  heartburning heartiness heartland heartlessness heartrot hearts heartsickness heartstrings heat heathenism heathland
  heatstroke heave heaven heavens heaves heaviness heaving hebdomad hebephrenia hebetude hecatomb heckling hectare
  hectogram hectoliter hectolitre hectometer hectometre hedgefund hedging hedonism heed heedfulness heedlessness heft
  heftiness hegemon hegemony hegira height heights heinousness heirloom hejira heliogram heliolatry heliopause
  heliosphere heliotherapy heliotropism hell heller hellfire hellhole hello helminthiasis help helpdesk helpfulness
  helplessness hemangioma hematemesis hematocele hematochezia hematocoele hematocolpos hematocyst hematocyturia
  hematogenesis hematology hematolysis hematoma hematopoiesis hematuria hemeralopia hemianopia hemianopsia hemicrania
  hemicycle hemimetabolism hemimetaboly hemiplegia hemline hemodialysis hemodynamics hemogenesis hemoglobinemia
  hemoglobinuria hemolysis hemophilia hemopoiesis hemoptysis hemorrhage hemorrhoid hemosiderosis hemostasia hemostasis
  hemothorax hendiadys henry hepatitis hepatoma hepatomegaly heptad heptagon herbarium herd here hereafter hereditament
  heredity hereness heresy heritage hermaphrodism hermeneutics hernia herniation heroism herpangia herpetology hertz
  hesitance hesitancy hesitation heterodoxy heterogeneity heterogenesis heterology heterometaboly heteronym heteroploidy
  heterosexism heterosis heterospory heterotaxy heterotroph heterozygosity heuristic hex hexad hexagon hexagram
  hexahedron heyday hibernation hickey hiddenness hideousness hideout hiding hidrosis hierarchy hierocracy hierolatry
  high highjack highjacking highlife highlight highlighting highness highschool highwater hijack hijacking hike hiking
  hilarity hilliness hilltop hin hindsight hint hinterland hipline hippies hipsters hirsuteness hirsutism hiss hissing
  histiocytosis histogram histology historicalness historicism history hit hitch hitting hives hoard hoariness
  hoarseness hoax hobbyism hockey hodgepodge hoggishness hogwash hokum hold holding holdup holiday holiness holism holla
  hollering hollo holloa hollowness holocaust holography holometabolism holometaboly holonym holonymy holotype holy
  homage homebound homecoming homefolk homeland homelessness homeliness homemaking homeopathy homeostasis homesickness
  hometown homework homicide homiletics homily homoeopathy homoeroticism homogeneity homogenisation homogenization
  homogeny homograph homology homomorphism homomorphy homonym homonymy homophobia homophone homophony homosexualism
  homosexuality homospory homozygosity honestness honeymoon honk honorableness honorarium honorific honoring honour
  honourableness hoodooism hoofing hooking hooky hooliganism hoopla hoops hooray hoot hope hopefulness hopelessness
  hopscotch horde hordeolum horizon horizontal horizontality hornbook horology horoscopy horridness horripilation
  horselaugh horsemanship horseplay horsepower horseshoes horseshow horsewhipping horticulture hosanna hospitableness
  hospitality hostile hostilities hostility hotfoot hotness hour hours housebreaking housecraft houseful household
  housekeeping housewarming housewifery housework howdy howl howling hoydenism hryvnia hubbub hubris hudood hudud hue
  huff huffiness huffing huffishness hug hugging hula hullabaloo hullo hum humaneness humanisation humanism humanities
  humanization humanness humbleness humdrum humidity humidness humification humiliation humility humming humor humoring
  humorousness hump hunch hunchback hundred hundredth hundredweight hunger hungriness hunt hunting hurl hurling hurrah
  hurricane hurriedness hurry hurrying hurt hurting husbandry hush hushing huskiness husking hustle hutzpah
  hyalinisation hyalinization hybridisation hybridization hybridizing hydatid hydatidosis hydramnios hydrarthrosis
  hydration hydraulics hydremia hydrocele hydrocephalus hydrocephaly hydrocracking hydrodynamics hydrogenation
  hydrography hydrokinetics hydrology hydrolysis hydromancy hydrometry hydronephrosis hydropathy hydrophobia
  hydrophobicity hydroponics hydrops hydrostatics hydrotherapy hydrothorax hygiene hygienics hymeneal hymn hymnal
  hymnary hymnbook hymnody hypallage hype hyperacidity hyperactivity hyperacusia hyperacusis hyperaemia hyperbaton
  hyperbola hyperbole hyperboloid hypercalcaemia hypercalcemia hypercalciuria hypercapnia hypercarbia hyperdactyly
  hyperemesis hyperemia hyperextension hyperglycaemia hyperglycemia hyperhidrosis hypericism hyperidrosis hyperkalemia
  hyperlipaemia hyperlipemia hyperlipidemia hypermedia hypermenorrhea hypermetropia hypermetropy hypermotility
  hypernatremia hypernym hypernymy hyperopia hyperpiesia hyperpiesis hyperplasia hyperpnea hyperpyrexia hypersecretion
  hypersomnia hypersplenism hypertension hyperthermia hyperthermy hypertonia hypertonicity hypertonus hypertrophy
  hypervelocity hypervolaemia hypervolemia hypesthesia hyphema hyphenation hypnoanalysis hypnogenesis hypnopedia
  hypnophobia hypnosis hypnotherapy hypnotism hypoadrenalism hypocalcaemia hypocalcemia hypocapnia hypochondria
  hypocorism hypocrisy hypocycloid hypoesthesia hypoglycaemia hypoglycemia hypogonadism hypokalemia hyponatremia hyponym
  hyponymy hypophysectomy hypoplasia hypopnea hyposmia hypospadias hypostasis hypotension hypotenuse hypothermia
  hypothesis hypothetical hypothyroidism hypotonia hypotonicity hypotonus hypovolaemia hypovolemia hypoxia hypozeugma
  hypozeuxis hypsography hypsometry hysterectomy hysteresis hysteria hysterics hysteroscopy hysterotomy iamb iambus
  ichthyolatry ichthyology ichthyosis iciness iconoclasm iconolatry iconology icosahedron icterus ictus idea ideal
  idealisation idealism ideality idealization ideation identicalness identification identity ideology ides idiocy
  idiolatry idiolect idiom idiopathy idiosyncrasy idle idleness idling idolatry idolisation idolization idyl idyll
  ignobility ignobleness ignominy ignorance ignorantness ijtihad ileitis ileostomy ileus ilk ill illation illegality
  illegibility illegitimacy illiberality illicitness illiteracy illness illogic illogicality illogicalness illuminance
  illumination illusion illustration imagery imaginary imagination imaging imagism imbalance imbecility imbibing
  imbibition imbroglio immaculateness immanence immanency immateriality immatureness immaturity immediacy immediateness
  immenseness immensity immersion immigration imminence imminency imminentness immobilisation immobility immobilization
  immobilizing immoderateness immoderation immodesty immolation immorality immortality immotility immovability immovable
  immovableness immunisation immunity immunization immunoassay immunogenicity immunology immunotherapy immurement
  immutability immutableness impact impaction impairment impalement impalpability impartation impartiality imparting
  impassiveness impassivity impasto impatience impeachability impeccability impedance impendence impendency impenitence
  impenitency imperative imperativeness imperfect imperfection imperfective imperfectness imperialism imperiousness
  imperium impermanence impermanency impermeability impersonation impertinence imperviousness impetigo impetuosity
  impetuousness impetus impiety impingement impinging impiousness impishness implantation implausibility implementation
  implication implicitness implosion impoliteness imponderable importance importing importunity imposition impossibility
  impossible impossibleness imposture impotence impotency impounding impoundment impoverishment impracticality
  imprecation impreciseness imprecision impregnability impress impression impressiveness impressment imprimatur imprint
  imprinting imprisonment improbability improbableness impromptu improperness impropriety improvement improvidence
  imprudence impudence impuissance impulse impulsion impulsiveness impunity impureness imputation inability inaccuracy
  inaction inactivation inactiveness inactivity inadequacy inadequateness inadvertence inadvertency inadvisability
  inanimateness inanition inanity inappositeness inaptitude inaptness inattention inaudibility inaudibleness inaugural
  inauguration inbreeding incalescence incandescence incantation incapability incapableness incapacity incarceration
  incasement incaution incautiousness incendiarism incentive inception incertitude incessancy incessantness incest inch
  inchoative incidence incident incineration incipience incipiency incision incisiveness incisura incisure incitation
  incitement incivility inclemency inclementness inclination inclining incognizance incoherence incoherency income
  incoming incompetence incompetency incompleteness incongruity inconsequence inconsistency inconstancy incontinence
  incontinency inconvenience incoordination incorporation incorporeality incorrectness incorruption incorruptness
  increase incredibility incredibleness incredulity increment incrimination incubation inculcation inculpability
  inculpableness inculpation incumbency incurability incurableness incurrence incurring incursion incurvation
  incurvature indaba indebtedness indecency indecision indecisiveness indecorousness indecorum indefiniteness indefinity
  indelicacy indemnity indentation indention indenture independence independency indeterminacy index indexation indexing
  indicative indictability indiction indie indifference indigence indigenousness indigestion indignation indignity
  indirection indirectness indiscipline indiscreetness indiscretion indisposition indistinctness individual
  individualism individuality individuation indoctrination indolence indomitability indorsement indubitability
  inducement inducing indulgence indulging induration industrialism industry indweller inebriation inebriety
  ineffectuality inefficacy inefficiency inelasticity inelegance ineligibility ineluctability ineptitude ineptness
  inequality inequity inerrancy inertia inertness inessentiality inevitability inevitable inevitableness inexactitude
  inexactness inexorability inexorableness inexpedience inexpediency inexperience inexplicitness infallibility infamy
  infancy infantilism infantry infarct infarction infatuation infeasibility infection infelicity inference inferiority
  inferno infertility infestation infidelity infiltration infinite infiniteness infinitesimal infinitive infinitude
  infinity infirmity infix inflaming inflammability inflammation inflation inflection inflexibility inflexibleness
  inflexion infliction inflow influence influenza influx info infolding infomercial informality informatics information
  informercial informing infraction infrared infrequency infrigidation infringement infructescence infuriation
  ingathering ingeniousness ingenuity ingenuousness ingestion ingraining ingratiation ingratitude ingress ingroup
  inhabitancy inhabitation inherence inherency inheritance inhibition inhomogeneity inhospitality inhumaneness
  inhumanity iniquity initialisation initialization initiative injunction injuriousness injury injustice inkblot
  inkiness inkling inmarriage innateness innervation inning innocence innocency innovativeness innuendo inoculating
  inoculation inordinateness inpour inpouring inquest inquietude inquiring inquiry inquisition inroad inrush insalubrity
  insaneness insanity inscrutability insecureness insecurity insemination insensibility insensitivity insentience
  insertion inside insidiousness insight insightfulness insignia insignificance insincerity insinuation insipidity
  insipidness insistence insistency insisting insobriety insolation insolence insolubility insolvency insomnia
  insouciance inspection inspectorate inspectorship inspissation instability installing installment instance instancy
  instant instantiation instauration instigation instilling instillment instilment instinct institute instroke
  instruction instructions instructorship insufficiency insufflation insularism insularity insult insurability insurance
  insurer insurgence insurgency insurrection intactness intangibility intangible intangibleness integer integral
  integrality integrating integration integrity intellect intellection intelligence intelligentsia intemperance
  intensifier intension intensity intensive intensiveness intent intention intentionality intentness interaction
  interbreeding intercalation intercept interception intercession intercommunion intercourse interdict interdiction
  interest interestedness interference interim interior interjection interlanguage interleaf interlocking interlude
  intermarriage intermediation intermezzo intermission intermittence intermittency internality internment internship
  interoception interpellation interplay interpolation interposition interpretation interpreting interregnum
  interrelation interrogation interrogative interrogatory interruption interspersal interspersion intertrigo interval
  intervention interview intestacy inti intifada intifadah intimacy intimation intimidation intolerance intonation
  intoxication intractability intrados intransigence intransigency intransitive intransitivity intravasation intrepidity
  intricacy intrigue intro introduction introit introject introjection intromission introspection introversion intrusion
  intrusiveness intubation intuition intuitionism intumescence intumescency inunction inundation inutility invagination
  invalidation invalidism invalidity invalidness invaluableness invariability invariable invariableness invariance
  invariant invasion invective inventiveness inventorying inverse inversion investigating investigation investing
  investment invidia invigilation invigoration invincibility invisibility invisibleness invocation involution
  involvement inwardness iodination ionisation ionization ionophoresis ionosphere iontophoresis iontotherapy iota
  ipsedixitism ira irascibility ire iridectomy iridescence iridocyclitis iridokeratitis iridoncus iridotomy iritis irony
  irradiation irrational irrationality irreality irredenta irredentism irregularity irrelevance irrelevancy irreligion
  irresoluteness irresolution irreverence irridenta irridentism irrigation irritability irritant irritation irruption
  isarithm ischaemia ischemia ism isobar isochrone isoclinal isogamy isogon isogone isogram isohel isolation
  isolationism isomerisation isomerism isomerization isometrics isometropia isometry isomorphism isomorphy isopleth
  isostasy isotherm isotropy issuance issue issuer issuing itch itchiness itching itemisation itemization iteration
  iterative itinerary itineration jab jabber jabbering jabberwocky jabbing jackpot jacks jackstraws jactation
  jactitation jaggedness jailbreak jamboree jamming jangle jape japery jarful jati jaundice jaunt jauntiness jazz
  jealousy jeer jeering jehad jejuneness jejunitis jejunity jejunoileitis jejunostomy jeopardy jeremiad jerkiness
  jerking jest jiao jibe jiffy jiggle jihad jillion jingle jingoism jitter jitterbug jitteriness jiujitsu jive jnd
  jobbery jocoseness jocosity jocularity jocundity jog jogging join joining jointure joke jollification jolliness
  jollity jolt jostle jostling jotter joule jounce journalese journalism journey journeying joust joviality joy
  joyfulness joylessness joyousness joyride jubilance jubilancy jubilation jubilee judgeship judging judgment judicatory
  judicature judiciary judiciousness judo jugful juggle jugglery juggling juiciness jujitsu jujutsu jump jumpiness
  jumping jumpstart juncture jungle junketing junta junto jurisdiction jurisprudence jury justice justification justness
  jut jutting juvenescence juvenility juxtaposition kabala kabbala kabbalah kabbalism kainogenesis kalemia kaliuresis
  kaluresis kampong kapeika karaoke karat karate karma karyokinesis karyolysis kasbah katabolism katamorphism katharsis
  katzenjammer kayo kbit keen keenness keeping kegful keloid kelter kelvin ken kenning keno kenogenesis keratalgia
  keratectasia keratinisation keratinization keratitis keratocele keratoconus keratoderma keratodermia keratoiritis
  keratomalacia keratomycosis keratonosis keratonosus keratoplasty keratoscopy keratosis keratotomy kerfuffle kerion
  kernicterus kerugma kerygma ketoacidosis ketoaciduria ketonemia ketonuria ketosis kettleful keynote keystroke khamsin
  khanate khoum kibbutz kibe kibibit kibibyte kibit kick kickback kicking kickoff kidnapping kilderkin kill killing kilo
  kilobit kilobyte kilocalorie kilocycle kilogram kilohertz kiloliter kilolitre kilometer kilometre kiloton kilovolt
  kilowatt kilter kina kinaesthesia kinaesthesis kinanesthesia kind kindergarten kindliness kindness kindred kinematics
  kinesiology kinesis kinesthesia kinesthesis kinesthetics kinetics kinetosis kinfolk kingdom kingship kink kinsfolk
  kinship kip kismat kismet kissing kith kittee klavern kleptomania klick klondike kludge knack knavery kneel kneeling
  knell knighthood knightliness knock knockdown knocking knottiness know knowing knowingness knowledge knuckleball
  knucklebones knuckler koan kobo koine koinonia kolkhoz kopeck kopek kopiyka kor koruna kos kotow kowtow kph kraurosis
  krona krone kroon kudos kuru kurus kwacha kwai kwanza kwashiorkor kwela kyat kyphosis labial labiodental labor
  laboriousness labour labyrinthitis laceration lachrymation lack laconicism laconism lacrimation lacrosse lactation
  lactosuria ladylikeness lagniappe lagophthalmos lah lahar lair laity lakh lallation lam lambdacism lambency lambert
  lameness lament lamentation laminectomy laminitis lamplight lampoon lancers landholding landler landmark landslide
  landslip langley langsyne language languor lankiness laparocele laparoscopy laparotomy lapful lapidation lapse lapsing
  larcenous larceny large largeness largess largesse larghetto largo lari laryngectomy laryngismus laryngitis
  laryngospasm lasciviousness lashings lassitude last lastingness latency lateness lateral lateralisation laterality
  lateralization latest latitude latria lats latter laudability laudableness laugh laughter launching laundering lavage
  lavation lavishness law lawfulness lawlessness lawmaking lawsuit laxation laxity laxness lay laying layoff layout
  layover layup laziness lazuline lcm lea leach leaching leaders leadership leafing league leakage leakiness lean leaner
  leaning leanness leap leapfrog leaping learnedness learning lease leasehold least leave leaving lecherousness lechery
  lecture lectureship lecturing lee leer leeward leeway leftism leftover legacy legalese legalisation legalism legality
  legalization legateship legation leger legerdemain legerity legibility legion legislating legislation legislatorship
  legislature legitimacy legitimation leiomyoma leiomyosarcoma leishmaniasis leishmaniosis leisure leisureliness
  leitmotif leitmotiv lek lempira lending length lengthening lengthiness lenience leniency lenity leone lepidophobia
  lepidoptery leprosy leptospirosis leptotene leresis lesbianism lesion lessening lesson let letdown lethality lethargy
  letterhead letters letting letup leu leucaemia leucocytosis leucoma leucopenia leucotomy leukaemia leukemia
  leukocytosis leukoderma leukoma leukopenia leukotomy lev levanter level leveling leverage leveraging levirate
  levitation levity levorotation levy lewdness lexeme lexicalisation lexicalization lexicography lexicology lexicon
  lexis liability liaison libel liberalisation liberalism liberality liberalization liberalness liberation
  libertarianism liberty libido librarianship libration licence licentiousness licitness licking lie lied lieu
  lieutenancy life lifelessness lifesaving lifespan lifestyle lifetime lifework lift liftoff ligation lightening
  lighterage lightlessness lightness lightning lightsomeness ligne like likelihood likeliness likening liking likuta
  lilangeni lilt limbo limen limit limitation limiting limitlessness limnology limp limpidity limping limpness linage
  lindy line lineage linearity lineation linemen lineup lingering lingo lingual linguistics lipaemia lipectomy lipemia
  lipidaemia lipidemia lipidosis lipoidaemia lipoidemia lipoma lipomatosis liposarcoma liposuction lipreading
  liquefaction liquidation liquidity liquidness lira lisp lissomeness list listening listeriosis listing listlessness
  lit litany litas liter literacy literal literalism literalness literati litheness lithiasis lithology lithomancy
  lithotomy lithuresis litigation litigiousness litotes litre little littleness liturgics liturgiology liturgy livedo
  livelihood liveliness liveness lividity lividness living loads loafing loan loanblend loaning loanword loathing
  loathsomeness lob lobbyism lobectomy lobotomy lobularity locale localisation localism locality localization locating
  location locative lockdown locking lockjaw lockout lockstep locoism locomotion locus locution lode lodgement lodgment
  loftiness logagraphia logbook logginess logging logic logicality logicalness logicism loginess logion logistics logjam
  logomachy logomania logorrhea logrolling loneliness lonesomeness longanimity longevity longing longitude longness
  longueur longways look looking lookup loonie looping looseness loosening loot looting lope lopsidedness loquaciousness
  loquacity lordliness lordolatry lordosis lordship lore losings loss losses lost lot loti lots lottery lotto lotusland
  loudness lousiness love loveliness lovemaking lovesickness lovingness lowering lowliness lowness loxodrome loyalty
  lubrication lubricity lucidity lucidness luck luckiness lucrativeness lucre ludo lues luging lugubriousness
  lukewarmness lull lullaby lumbago lumbering luminance luminescence luminism luminosity luminousness lumma lump
  lumpectomy lunacy lunation lunching lunchtime lunge lupus lurch luridness lusciousness lushness lust luster
  lusterlessness lustfulness lustiness lustre lustrelessness lustrum lux luxation luxuria luxuriance luxuriation
  luxuriousness luxury lwei lycanthropy lycee lying lymphadenitis lymphadenoma lymphangioma lymphangitis lymphedema
  lymphocytosis lymphography lymphoma lymphopenia lymphopoiesis lymphuria lynching lyophilisation lyophilization
  lyricality lyricism lysinemia lysis lysogenicity lysogenisation lysogenization lysogeny lyssa maceration machination
  machismo mackle macrencephaly macrobiotics macrocephaly macrocytosis macroeconomics macroevolution macroglossia
  maculation macumba madness madrasa madrasah madrigal maelstrom mag magenta magic magistracy magistrature maglev
  magnanimity magnetics magnetisation magnetism magnetization magneton magnetosphere magnification magnificence
  magniloquence magnitude mahjong maidenhood maidenliness maidhood maidism mailing maimed mainstream maintenance majesty
  majority majors make makeover makeready makeshift malabsorption malacia malacology maladjustment maladroitness malady
  malaise malaprop malapropism malaria malarkey malarky malediction maleficence maleness malevolence malevolency
  malfeasance malformation malfunction malice maliciousness malignance malignancy malignity malignment malingering
  malleability malnourishment malnutrition malocclusion malodor malodorousness malodour malposition malpractice
  maltreatment malversation mambo mammalogy mammography mammon manageability manageableness management managership
  manana manat manduction maneuver manfulness mange manginess manhood manhunt mania manicure manifestation manifesto
  manipulability manipulation manliness manner mannerism manoeuvre manpower manslaughter mantissa mantra manual
  manufacture manufacturer manufacturing manumission mapmaking mapping mar marasmus marathon maraud marbleisation
  marbleising marbleization marbleizing marbles march marching marchland margin marginality mariachi mariticide mark
  marketing markka marksmanship markup marque marriage marshalship martyrdom marvel masculine masculinity masochism
  masque mass massacre massage masse masses massiveness mastalgia mastectomy mastering mastership masterstroke mastery
  mastication mastitis mastoidectomy mastoiditis mastopathy mastopexy masturbation matchmaking matchup materialism
  materiality maternalism maternity mates math mathematics maths mating matins matriarchate matriarchy matric
  matriculation matrilineage matrimony matronymic matsyendra matt matter maturation maturement matureness maturity maund
  mauve mawkishness maxim maximation maximisation maximization maximum maxwell mayhem mayidism mayoralty mazopathy
  mazurka mcg meagerness meagreness mealtime mean meaning meaningfulness meanness meantime meanwhile measles
  measurability measure measurement measuring meatpacking mebibit mebibyte mecca mechanics mechanisation mechanization
  meddlesomeness meddling medevac mediacy median mediateness mediation medical mediety medina mediocrity meditation
  meditativeness medium medivac medley meekness meeting meg megabit megabyte megacardia megacephaly megacycle megadeath
  megaflop megahertz megalocardia megalocephaly megalohepatia megalomania megalopolis megaton megawatt megillah megohm
  megrim megrims meiosis melagra melancholia melange melanism melanoderma melanoma melanosis melasma meld melee
  melioration meliorism mellowing mellowness melodiousness melodrama melody melt meltdown melting membership meme
  memento memorability memorisation memorization memory men menace menage menarche mendacity mendicancy mendicity
  meningioma meningism meningitis meningocele meniscectomy menopause menorrhagia menses menstruation mensuration
  mentalism mentality mentation mention meow meq meralgia mercantilism merchandising mercifulness mercilessness mercy
  merger merging meridian merit meritocracy meromelia meronym meronymy merriment merriness merrymaking mesalliance mesh
  meshugaas mesmerism mesomorphy mesothelioma message messaging messiahship messiness metabolism metacenter metacentre
  metacyesis metadata metagenesis metaknowledge metalanguage metalepsis metallurgy metalworking metamorphism
  metamorphopsia metamorphosis metaphase metaphor metaphysics metarule metastability metastasis metathesis mete
  metempsychosis meteorology meteortropism method methodicalness methodology metical meticulosity meticulousness metier
  metonym metonymy metralgia metre metric metrication metrics metrification metritis metrology metronymic metropolis
  metroptosis metrorrhagia mettle mettlesomeness mho miaou miaow miasm miasma miaul mickle microbar microbiology
  microbrachia microcephalus microcephaly microcosm microcytosis microeconomics microevolution microfarad microgauss
  microgram micrometry micromicron micron microphoning microradian microscopy microsecond microseism microsurgery
  microvolt micturition midafternoon midair midday midfield midland midline midnight midplane midpoint midst midsummer
  midterm midwatch midweek midwifery midwinter mien miff might mightiness migraine migration mikvah mil milage mildness
  mile mileage miliaria milieu militainment militance militancy militarisation militarism militarization military
  militia millenarianism millenarism millenary millennium millenniumism milliampere milliard millibar millicurie
  millidegree millifarad milligram millihenry milliliter millilitre millime millimeter millimetre millimicron milline
  million millionth milliradian millisecond millivolt milliwatt mimesis mimicry min mind mindfulness mindlessness
  mindset minelaying mineralogy minesweeping minginess mingling minim minimalism minimisation minimization minimum
  mining ministration minority minors minstrelsy mintage minuend minuet minus minute minuteness minutia minyan miosis
  miracle mirage mirth mirthfulness misadventure misalignment misalliance misanthropy misapplication misbehavior
  misbehaviour miscalculation miscarriage miscegenation miscellanea miscellany mischance mischief misconception
  misconduct misconstrual miscount miscreation miscue misdating misdeal misdeed misdemeanor misdemeanour misdirection
  miserableness miserliness misery misestimation misfeasance misfire misfortune misgiving misgovernment mishap mishegaas
  mishegoss mishmash mishpachah mishpocha misinformation mismanagement mismatch misnomer misocainea misogamy misogynism
  misogyny misology misoneism misopedia misplacement misplay misprint misreading misreckoning misrule missal
  misshapenness mission misstatement misstep mist mistake mistaking mistiming mistiness mistral mistreatment mistrial
  mistrust misuse mitigation mitosis mitsvah mittelschmerz mitzvah mixing mixology mizzle mnemonic mnemonics moan mob
  mobilisation mobility mobilization mobocracy mock mockery modal modality mode model modelling moderateness moderation
  moderationism moderatism moderatorship modernisation modernity modernization modernness modestness modesty modicum
  modifier modishness mods modulation modulus mogul moiety moistening moistness moisture mojo moksa mol molality
  molarity moldiness molestation mollification molluscum molt molting moment momentousness momentum momism monandry
  monarchism monarchy monas monasticism monetarism monetisation monetization money moneymaking mongo mongolianism
  mongolism moniker moniliasis monism monition monitoring mono monochromacy monochromasy monochromatism monochromia
  monocracy monoculture monocytosis monody monogamousness monogamy monogenesis monogyny monolatry monologue monomania
  mononeuropathy mononucleosis monophony monoplegia monopolisation monopolization monopoly monopsony monorchidism
  monorchism monosemy monosomy monosyllable monotheism monotone monotony monsoon monte month monthly moo mood moodiness
  moolah moonbeam mooneye moonlight moonwalk moorage moot mopping moral morale moralisation moralism morality
  moralization moralizing morals moratorium morbidity morbidness morbilli morceau mordacity mores morgen morn morning
  moronity moroseness morphallaxis morphea morpheme morphogenesis morphology morphophoneme morrow mortal mortality
  mortgage mortification mortmain mosaicism moshav mot motet motherese motherhood motherland motherliness motility
  motion motionlessness motivating motivation motivator motivity motorcade motorcycling motoring motorisation
  motorization mottle mottling motto moue moult moulting mountaineering mournfulness mourning movability movable
  movableness move movement moviemaking mph msec much muckheap muckhill muckle muckraking mucoviscidosis muddiness
  muddle mudra mudslide mugful mugginess mugging mujahadeen mujahadein mujahadin mujahedeen mujahedin mujahideen
  mujahidin mulct muliebrity mulishness multimedia multinomial multiple multiplicand multiplication multiplicity
  multiplier multistage multitude multivalence multivalency multiversity mumble mumbling mummery mummification mumps
  mumpsimus munch mundaneness mundanity municipality munificence murder murderousness murk murkiness murmur murmuration
  murmuring murrain musclebuilding muscularity muse mushiness music musicality musicalness musicianship musicology
  musing musketry muskiness musophobia muss mussiness mussitation muster musth mustiness mutability mutableness
  mutagenesis mutchkin muteness mutilation mutiny mutism mutter muttering mutualism mutuality mutualness myalgia
  myasthenia mycology mycophagy mycosis mydriasis myelatelia myelinisation myelinization myelitis myelofibrosis
  myelography myeloma myg myiasis mym myocardiopathy myocarditis myoclonus myodynia myoglobinuria myogram myology myoma
  myometritis myonecrosis myopathy myopia myosarcoma myosis myositis myotomy myotonia myriad myriagram myriameter
  myriametre myringectomy myringoplasty myringotomy mysophilia mysophobia mystery mysticism mystifier mystique mythology
  myxedema myxoedema myxoma myxomatosis nada nadir naira naiveness naivete naivety nakedness name namelessness names
  naming nanism nanocephaly nanogram nanometer nanometre nanophthalmos nanosecond nanotechnology nanovolt naprapathy
  narcism narcissism narcolepsy narcosis narcoterrorism narcotraffic narration narrative narrowing narrowness
  nasalisation nasality nasalization nascence nascency nastiness natality natation nation nationalism nationality
  nationhood nativeness nativism nativity natriuresis nattiness naturalisation naturalism naturalization naturalness
  naturism naturopathy nauch naught naughtiness naupathia nausea nauseatingness nautch navigability navigation navy nay
  naysaying neap nearness neatness necrobiosis necrology necrolysis necromancy necromania necrophagia necrophagy
  necrophilia necrophilism necropsy necrosis neediness needy nefariousness negation negativeness negativism negativity
  neglect neglectfulness negligence negotiation neigh neighborhood neighborliness neighbourhood nelson nemesis
  neoclassicism neocolonialism neoliberalism neologism neology neonatology neophobia neoplasia neoplasm neoromanticism
  neoteny neotony nephology nephralgia nephrectomy nephritis nephroblastoma nephrology nephropathy nephroptosia
  nephroptosis nephrosis nephrotomy nepotism nervelessness nerves nervousness nescience nestle netball netherworld
  neuralgia neuralgy neurasthenia neurectomy neurilemoma neurinoma neuritis neuroanatomy neurobiology neuroblastoma
  neuroethics neurofibroma neurogenesis neurology neuroma neuropathy neuroplasty neurosarcoma neuroscience neurosis
  neurosurgery neurosyphilis neuroticism neurotropism neuter neutering neutralisation neutralism neutrality
  neutralization neutropenia nevus newness news newsbreak newscast newsflash newsletter newspapering newspeak newssheet
  newsworthiness newton nexus ngultrum ngwee nibble niceness nicety nicker nickname nictation nictitation nidation
  niggardliness niggardness night nightfall nightlife nightmare nighttime nightwork nihil nihilism nihility nil nim
  nimbleness nimiety ninepence ninepins niner nineteen nineteenth nineties ninetieth ninety ninjitsu ninjutsu ninth nip
  nirvana nisus nitrification nix nobility nobleness noblesse noctambulation noctambulism nocturia nocturne nod noddle
  noesis noise noiselessness noisiness noisomeness noma nombril nomenclature nomenklatura nominal nominalism nomination
  nominative nonabsorbency nonacceptance nonachievement nonage nonaggression nonagon nonalignment nonalinement
  nonappearance nonattendance nonbeing nonce nonchalance noncompliance nonconformance nonconformism nonconformity
  nondevelopment nondisjunction none nonentity nonequivalence nones nonevent nonexistence nonfeasance nonfiction
  nonindulgence nonobservance nonoccurrence nonpayment nonperformance nonprofit nonremittal nonresistance nonsensicality
  nonstop nonuniformity nonviolence noon noonday noontide noreaster norm normal normalcy normalisation normality
  normalization normothermia north northeast northeaster northeastward norther northerly northernness northland
  northward northwest northwester northwestward nosebleed nosecount nosedive nosiness nosology nostalgia notepaper
  nothing nothingness nothings notice noticeability noticeableness notification notion notoriety notturno nought
  noumenon noun nous novation novelisation novelization novena noviciate novitiate now nowadays nowhere nowness
  noxiousness nuance nubbiness nubble nucleonics nudeness nudge nudism nudity nuisance null nullification nullity number
  numbering numbers numbness numeracy numeration numerator numerology numerosity numerousness numismatics numismatology
  nursing nurturance nurture nutation nutrient nutritiousness nutritiveness nybble nyctalopia nyctophobia nycturia
  nympholepsy nymphomania nystagmus oarsmanship oath obbligato obduracy obeah obedience obeisance obesity obfuscation
  obi obiism obit obituary object objection objectiveness objectivity objurgation oblateness oblation obligation
  obligato obligingness obliqueness obliquity obliteration oblivion obliviousness oblong oblongness obloquy
  obnoxiousness obolus obscenity obscurantism obscureness obscurity obsequiousness observance observation obsession
  obsessiveness obsessivity obsolescence obsoleteness obstetrics obstinacy obstinance obstipation obstructionism
  obstruent obtainment obtention obtrusiveness obtuseness obviation obviousness occasion occasions occident
  occidentalism occlusion occlusive occultation occultism occupancy occupation occurrence occurrent oceanography
  oceanology ochlocracy ochronosis octad octagon octahedron octave octavo octet octette octillion octonary octroi
  oculism oddments oddness odiousness odium odontalgia odontiasis odontology odor odour odynophagia odyssey oecumenism
  oedema oenology oersted oesophagitis oestrus offbeat offence offense offensive offensiveness offer offering offertory
  officialdom officialese officiating officiation officiousness offprint offshoot offside oftenness ogdoad ohm ohmage
  oilfield oiliness oink okay okeh okey old oldie oldness oleaginousness olfaction oligarchy oligodactyly oligodontia
  oligomenorrhea oligopoly oligospermia oliguria ology omega omen omission omnipotence omnipresence omniscience
  omophagia omphalocele omphaloskepsis onanism onchocerciasis oncology oncoming one oneirism oneiromancy oneness
  onerousness onomancy onomasticon onomastics onomatomania onomatopoeia onrush onset onslaught ontogenesis ontogeny
  ontology onus onycholysis onychosis oodles oogenesis oology oomph oophorectomy oophoritis oozing opacification opacity
  opalescence opaqueness open openhandedness openness operand operation operationalism operator operetta operoseness
  ophidism ophiolatry ophthalmectomy ophthalmia ophthalmitis ophthalmology ophthalmoscopy opinion opisthotonos
  opportuneness opportunism opportunity opposite oppositeness opposition oppression oppressiveness opprobrium
  opsonisation opsonization optative optics optimisation optimism optimization optimum optometry opulence opus oral
  orangeness oration oratorio oratory orbit orchestration orchidalgia orchidectomy orchiectomy orchiopexy orchitis
  orchotomy ordeal ordering orderliness ordinal ordinance ordinariness ordinate ordination organicism organification
  organisation organism organization organon orgasm orgy orient orientalism orientation origami origin originalism
  originality origination orinasal orison ornamentalism ornateness orneriness ornithology ornithosis orogeny orography
  orology orphanhood orthochorea orthodontia orthodontics orthodonture orthodoxy orthoepy orthogonality orthopaedics
  orthopedics orthopnea orthoptics oscheocele oscheocoele oscillation oscitance oscitancy osculation osmosis
  ossification osteitis ostentation osteoarthritis osteoblastoma osteochondroma osteoclasis osteodystrophy osteology
  osteolysis osteoma osteomalacia osteomyelitis osteopathy osteopetrosis osteoporosis osteosarcoma osteosclerosis
  osteotomy ostinato ostomy ostracism otalgia otherness otherworld otitis otolaryngology otology otoplasty otorrhea
  otosclerosis ouguiya ousting out outage outback outbreak outburst outcome outcry outdoors outercourse outfitting outgo
  outing outlandishness outlawry outlay outline outlook outport outrage outrageousness outreach outset outside outsize
  outskirt outskirts outspokenness outstation outstroke outtake outwardness oval ovariectomy ovaritis ovation over
  overabundance overacting overactivity overage overanxiety overbid overbite overcall overcharge overconfidence
  overcredulity overeating overemphasis overexertion overexposure overfeeding overflight overflow overgrowth overhaul
  overhead overheating overindulgence overkill overlook overlordship overmuch overmuchness overpayment overplus
  overpopulation overpressure overproduction overprotection overrating overreaction overreckoning overrefinement overrun
  overshielding overshoot oversight overspill overstatement overstrain oversupply overtaking overthrow overtime
  overtolerance overture overturn overuse overview overweight overwork overworking ovoid ovulation ownership oxidation
  oxidisation oxidization oxidoreduction oxtant oxycephaly oxygenation oxymoron oxyopia oxytone ozaena ozena pablum pace
  pachinko pachisi pachycheilia pachyderma pachytene pacification pacificism pacifism pacing paean paederasty
  paediatrics paedophilia paganism page pageant pagination paging pailful pain painfulness pains pair pairing paisa
  palaeobiology palaeobotany palaeoecology palaeogeology palaeology palaeontology palaeozoology palaetiology
  palatability palatableness palatal palatinate palaver paleness paleobiology paleobotany paleoecology paleogeography
  paleogeology paleography paleology paleomammalogy paleontology paleopathology paleozoology paletiology palilalia
  palimony palindrome palingenesis palliation pallidity pallidness pallone pallor palmature palmistry palpability
  palpation palpebration palpitation palsy paltering paltriness pampas pampering pamphlet pancarditis panchayat
  panchayet pancreatectomy pancreatitis pancytopenia pandemic pandemonium pandiculation panegyric pang panic panoply
  pansinusitis pantheism panto pantomime papacy paperhanging papering papermaking paperwork papilledema papilloma papism
  papule papulovesicle par para parabola paraboloid paracentesis parachuting paracosm parade paradiddle paradigm
  paradise paradox paraesthesia paragliding paragon paralanguage paraleipsis paralepsis paralipsis parallax parallel
  parallelepiped parallelism parallelogram parallelopiped paralogism paralysis paramagnetism parameter parametritis
  paramilitary paramnesia paramountcy paranoia paraparesis paraph paraphilia paraphrenia paraplegia parapraxis
  parapsychology parasailing parasitaemia parasitemia parasitism paratroops paratyphoid parceling parcellation
  parcelling parchesi parchisi pardon paregmenon parentage parenthetical parenthood paresis paresthesia parhelion
  parimutuel parish parisology parity parlance parlay parley parliament parochialism parody parole paronomasia
  paronychia parosamia parotitis paroxysm paroxytone parry parsec parsimony parthenocarpy parthenogeny partial
  partiality partialness participation participial participle particular particularism particularity partisanship
  partita partitioning partitive partnership parts partsong parturiency parturition party pas pascal pasquinade pass
  passado passbook passel passing passion passionateness passive passiveness passivism passivity passport past pastel
  pasteurellosis pasteurisation pasteurization pastime pastness pastoral pastorale pastorate pastorship pat pataca
  patchiness patching patency paternalism paternity pathogenesis pathology pathos patience patness patois patriarchate
  patriarchy patrilineage patrimony patriotism patrol patronage patronym patronymic patter paucity paunchiness
  pauperisation pauperism pauperization pause pavage pavan pavane pax pay payable payables payback payday paygrade
  payment payoff payola payroll paysheet payslip pct pdl peace peaceableness peacefulness peacekeeping peacetime peak
  peal pealing pean peanuts pearl peasanthood peasantry pebibit pebibyte peccadillo peck peculation pedagogics pedagogy
  pedantry peddling pederasty pedesis pediatrics pediculosis pedicure pedigree pedology pedophilia peek peekaboo peeling
  peep peepshow peerage peeve peevishness pelf peliosis pellagra pellucidity pellucidness pelota pelter pelting
  pelvimetry pemphigus penalisation penalization penalty penance penchant penetrability penetralia penetration pengo
  penitence penni pennilessness penning penny pennyweight pennyworth penology pension pensiveness pentacle pentad
  pentagon pentagram pentahedron pentangle pentecostalism penuchle penult penultima penultimate penumbra penuriousness
  penury peonage pep pepperiness peppiness peptisation peptization peradventure perambulation percent percentage
  percentile percept perceptibility perception perceptiveness perceptivity percolation percussion perdition
  perdurability peregrination perennation perestroika perfect perfecta perfectibility perfection perfectionism
  perfective perfidiousness perfidy performing perfusion periapsis periarteritis pericarditis perigee perigon perihelion
  perijove peril perilousness perilune perimeter perinatology perineotomy period periodical periodicity periodontia
  periodontics periodontitis peripateticism peripeteia peripetia peripety periphery periphrasis periselene perishability
  perishableness peristalsis peritonitis perjury perk perkiness perleche permanence permanency permeability
  permeableness permeation permissibility permission permissiveness permutability permutableness permutation
  perniciousness pernio peroration perpetration perpetuation perpetuity perplexity perquisite persecution perseverance
  perseveration persiflage persistence persistency persona personableness personal personality personalty personation
  personhood personnel perspective perspicacity perspicuity persuasion persuasiveness pertinacity pertinence pertinency
  pertness perturbation pertussis perusal perusing pervaporation pervasion pervasiveness perverseness perversion
  perversity perviousness pesantran pesantren peseta pesewa peso pessimism pest pestilence pestis petabit petabyte
  petechia petite petiteness petitio petition petrification petrissage petroglyph petrology pettifoggery pettiness
  petting pettishness petty petulance pfennig phagocytosis phalacrosis phalangitis phalloplasty phaneromania
  phantasmagoria phantasy pharma pharmaceutics pharmacology pharmacopeia pharyngeal pharyngitis phase phenomenology
  phenomenon phenotype pheresis philanthropy philately philharmonic philhellenism philia philippic philistinism
  philogyny philology philosophizing philosophy phimosis phlebectomy phlebitis phlebotomus phlebotomy phobia phobophobia
  phocomelia phon phonation phonebook phoneme phonemics phonetics phonics phonology phonophobia phot photalgia
  photochemistry photoemission photography photomechanics photometry photophobia photoretinitis photosynthesis
  phototherapy phototropism phrase phraseology phrasing phratry phrenitis phrenology phthisis phycology phycomycosis
  phylactery phyle phylogenesis phylogeny phylum physiatrics physicalism physicality physicalness physics physiography
  physiology physiotherapy phytochemistry phytology phytotherapy piaffe pianissimo piaster piastre pibroch pica pick
  picking pickings picofarad picometer picometre picosecond picovolt pictorial picturing picul pidgin piecework pietism
  piety piffle pigeonholing piggishness piggyback pigheadedness pigmentation pigsticking pile piles pileup pilferage
  pilgrimage pillage pillaging pillar pilosity pilotage piloting pimple pinball pinch pinealoma ping pining pinkeye
  pinkness pinkroot pinning pinochle pinocle pinocytosis pint piousness pipeful piquance piquancy piquantness piquet
  piracy pirouette pitch pitcherful pitching pithiness pitilessness pittance pitting pity pityriasis pizzaz pizzazz
  pizzicato placard placation place placement placidity placidness plagiarisation plagiarization plagiocephaly plague
  plainchant plainness plainsong plaint plaintiveness planation planeness plangency planning planting plash plasmacytoma
  plasmapheresis plastering plasticity plastination plateful platitude platoon plaudit plaudits plausibility
  plausibleness playacting playbill playbook playday playfulness playing playlist playschool playtime plea pleading
  pleasance pleasantness pleasantry pleasing pleasingness pleasure pleating plebiscite plenitude plenteousness
  plentifulness plentitude plenty pleochroism pleomorphism pleonasm plethora pleuralgia pleurisy pleurodynia pleximetry
  pliability pliancy pliantness plication plight ploce plod plodding plop plosion plosive plot ploughing plowing ploy
  pluck pluckiness plumbery plumbism plump plumpness plunder plunderage plundering plunge plunk plunker pluperfect
  plural pluralisation pluralism plurality pluralization plus plutocracy pneumatics pneumoconiosis pneumocytosis
  pneumonectomy pneumonia pneumonitis pneumothorax poaching pock pocketful pockmark podalgia podiatry poenology poesy
  poetics poetry pogey pogonip pogrom pogy poignance poignancy point pointedness pointlessness poise poisoning poking
  polarisation polarity polarization polarography polemics police policy polio poliomyelitis poliosis polishing
  politburo politeness politesse politics polity polka pollenation pollination pollinosis polls pollution polo
  poltroonery polyandry polyarteritis polycythemia polydactyly polydipsia polygamy polygon polygyny polyhedron
  polyhidrosis polymerisation polymerization polymorphism polymyositis polyneuritis polynomial polypectomy polyphony
  polyploidy polyptoton polypus polysemant polysemy polysomy polysyllable polysyndeton polytechnic polytheism
  polytonalism polytonality polyuria polyvalence polyvalency pomology pomp pomposity pompousness ponderosity
  ponderousness pontificate pood poorness popery popping populace popularisation popularism popularity popularization
  population populism porn porno pornography porosity porousness porphyria portability portent porterage portraiture
  portrayal portraying pose posing posit position positioning positiveness positivism positivity posology posse
  possession possessive possessiveness possibility possible possibleness postage postdoc postdoctoral posteriority
  posterity postfix posthitis posting postlude postmortem postponement postposition postscript postulate postulation
  posture posturing potence potency potential potentiality potentiation potful pother potomania potshot poudrin pounce
  pound poundage poundal pounding pourboire poverty powderiness power powerfulness powerlessness pox practicability
  practicality practice praenomen praesidium praetorship pragmatics pragmatism praise prance prang prank prankishness
  prate pratfall prattle praxis prayer prayerbook preaching preachment prearrangement prebend precariousness precaution
  precedence precedency precedent precentorship precept preceptorship precession precinct preciosity preciousness
  precipitance precipitancy precipitation precis preciseness precision preclusion precociousness precocity precognition
  preconception precondition predation predestination predicament predicate predication predicator predictability
  prediction predilection predisposition predominance predomination preeclampsia preeminence preempt preemption
  preexistence prefabrication prefecture preference preferment prefiguration prefix prefixation preformation pregnancy
  prehension prehistory preindication prejudgement prejudgment prejudice prelacy prelature prelude prematureness
  prematurity premeditation premiership premise premiss premium premonition preoccupancy preoccupation preordination
  prep preparedness prepayment preponderance preposition prepossession prepotency prepuberty prerequisite prerogative
  presage presbyopia preschool prescience prescript prescriptivism preseason presence present presentation presentiment
  presentism presentment presentness preservation presidency presidentship presidium pressure prestige presumption
  presupposition pretence pretend pretending pretense pretension preterit preterite preterition pretermission pretext
  pretrial prettiness prevalence prevarication prevention preview prevision prevue priapism price pricelessness pricing
  pricking prickliness prickling pride pridefulness priestcraft priesthood priggishness primacy primality primateship
  primatology prime primitiveness primness primo primogeniture primping princedom principal principality principalship
  principle printmaking priority priorship prismatoid prismoid prisonbreak privacy privateness privation privatisation
  privatization privilege probabilism probability probation probity problem procedure proceeding proceedings proceeds
  process processing procession processional proclamation proclivity proconsulate proconsulship procreation proctalgia
  proctitis proctocele proctology proctoplasty proctorship proctoscopy procural procurance procurement prodding
  prodigality prodroma prodrome productiveness productivity profanation profaneness profanity professing profession
  professorship proffer proficiency profile profit profitability profitableness profits profligacy profoundness
  profundity profuseness profusion progeria prognathism prognosis prognostic program programing programme programming
  progress progression progressive progressivism progressivity project projection prolapse prolapsus prolepsis
  proletariat proliferation prolificacy prolixity prolixness prolongation prominence promiscuity promise promotion
  prompting promptitude promptness promulgation pronation proneness pronominal pronoun pronouncement pronunciamento
  pronunciation proof propaedeutic propaedeutics propaganda propagation proparoxytone propensity properness property
  prophase prophecy prophylaxis propinquity propitiation propitiousness proportion proportional proposal proposition
  proprietary proprietorship propriety proprioception propulsion proration prorogation prosaicness prose prosecution
  proselytism prosiness prosodion prosody prosopopoeia prospect prospectus prosperity prospicience prostatectomy
  prostatitis prosthetics prosthodontia prosthodontics prostitution prostration protagonism protanopia protectionism
  protectiveness protectorate protectorship proteinuria proteolysis proteomics protest protestation protocol
  protohistory protology prototype protozoology protraction protrusion protuberance provability provenance provenience
  proverb providence province provincialism provision proviso provocation prowess prowl proxemics proximity prudence
  prudery prudishness prurience pruriency prurigo pruritus prying psalmody psammoma psephology pseudocyesis pseudonym
  pseudorubella pseudoscience pseudosmallpox pseudovariola psi psilosis psittacosis psoriasis psyche psychedelia
  psychiatry psychoanalysis psychobabble psychodynamics psychogenesis psychokinesis psychology psychometrics
  psychometrika psychometry psychoneurosis psychonomics psychopathy psychophysics psychosis psychosurgery psychotherapy
  psyop pteridology ptosis ptyalism puberty pubescence public publication publicity publicizing publisher publishing
  puce pucker puckishness pudginess pueblo puerility puerperium puffery puffiness puffing pugilism pugnacity puissance
  puking pul pula pulchritude pull pulling pullout pullulation pulpiness pulsation pulse pulsing pun punchayet punctilio
  punctuality punctuation pungency puniness punishment punks punning punting puppetry purchase purchasing pureness
  purgation purgatory purge purging purification purism purity purlieu purple purpleness purport purpose purposefulness
  purpura purr pursual pursuance pursuit purulency purveyance purview push pushball pushiness pushing pushup
  pusillanimity pustule putoff putout putrefaction putrescence putridity putridness putsch putt putting puzzlement
  puzzler pya pyaemia pycnosis pyelitis pyelography pyelonephritis pyemia pyknosis pyorrhea pyorrhoea pyramid pyramiding
  pyre pyrexia pyrochemistry pyrography pyrolatry pyrolysis pyromancy pyromania pyrophobia pyrosis pyrotechnics
  pyrotechny pyrrhic pyuria qabala qabalah qepiq qibla qindarka qintar quackery quadrant quadrantanopia quadrate
  quadratic quadratics quadrature quadrennium quadric quadrilateral quadrille quadrillion quadrillionth quadriplegia
  quadrivium quadrumvirate quadruple quadruplet quadrupling quaintness quake qualification qualifying quality qualm
  quandary quango quantic quantification quantifier quantisation quantity quantization quantum quarantine quarrying
  quart quartan quarter quarterly quartern quartet quartette quartic quartile quarto quasiparticle quatern quaternary
  quaternion quaternity quattrocento quaver quayage queasiness queerness quelling quellung quenching querulousness query
  quest question questioning quibble quickening quickie quickness quickstep quicky quiddity quiescence quiescency quiet
  quietism quietness quietude quietus quincentenary quincentennial quinquennium quinsy quint quintal quintet quintette
  quintillion quintillionth quintuple quintuplet quintupling quip quire quirkiness quislingism quittance quivering
  quixotism quiz quodlibet quoits quorum quota quotability quotation quotient qurush rabbinate rabble rabidity rabidness
  rabies racecard rachischisis rachitis racialism raciness racing racism racket racketeering racketiness rad radian
  radiance radiancy radiation radicalism radiculitis radioactivity radiobiology radiochemistry radiography radiology
  radiolysis radiopacity radioscopy radiotelephony radiotherapy radius radix raffle rafts rage raggedness ragtag ragtime
  raid raillery railroading raindrop rainfall rainforest raininess rainmaking rainstorm raising raj rajanya rakishness
  rale rally rallying ramble ramification rampage ranching rancidity rancidness rancor rancour rand randomisation
  randomization randomness range rank ranking rankness ransacking ransom rant ranting ranula rap rapaciousness rapacity
  rapidity rapidness rapine rappel rapport rapprochement rapture raptus rarefaction rareness rascality rash rashness
  rasping rassling ratability ratables rataplan rate rateability rateables rates ratification rating ratio ratiocination
  rational rationale rationalism rationality rationalness rationing ratting rattling raunch ravaging ravel ravenousness
  raving ravishment raw rawness razbliuto razing razmataz razz razzing razzle razzmatazz rbi reabsorption reach reaching
  reactance reaction reactionism reactivity read readability readership readiness reading readjustment readmission ready
  readying reaffiliation reaffirmation real realisation realism reality realization reallocation reallotment realm
  realness realpolitik realty ream reappearance reappraisal rear rearguard rearing rearmament rearrangement rearward
  reason reasonableness reasoning reassembly reassertion reassessment reassignment reassurance rebellion rebelliousness
  rebirth rebound rebroadcast rebuff rebuilding rebuke reburial reburying rebus rebuttal recalcitrance recalcitrancy
  recalculation recall recantation recapitulation recapture recce recco reccy receding receipt receipts receivership
  recency recentness reception receptiveness receptivity recession recessional recidivism recipe reciprocal
  reciprocality reciprocation reciprocity recirculation recission recital recitative recklessness reckoning reclamation
  reclining reclusiveness recoding recognisance recognition recognizance recoil recollection recombination
  recommencement recommendation recompense reconciliation reconditeness reconnaissance reconnoitering reconnoitring
  reconstruction recount recounting recourse recovery recreation recrimination recrudescence recruitment rectangle
  rectangularity rectification rectitude recto rectocele rectoplasty rectorate rectorship recuperation recurrence
  recursion recusal recusancy recusation recycling red redefinition redemption redeployment redeposition redevelopment
  redeye rediscovery redisposition redistribution redness redolence redox redress redshift reducing reductio reduction
  reductionism reductivism redundance redundancy reduplication reek reelection reenactment reenforcement reenlistment
  reentry reevaluation reexamination refabrication refereeing reference referendum referent refilling refinement
  refining refit reflation reflectance reflection reflectiveness reflectivity reflex reflexion reflexive reflexiveness
  reflexivity reflexology reflux refocusing reforestation reform reformation reformism refraction refractiveness
  refractivity refractoriness refrain refrigeration refueling refulgence refulgency refund refurbishment refusal refutal
  refutation regaining regard regency regeneration reggae regime regimen regiment regimentation regionalism registration
  regress regression regret regrets regularisation regularity regularization regulating regulation regurgitation
  rehabilitation rehash rehearing rehearsal reification reign reimbursement reimposition reinforcement reinforcer
  reinstatement reinsurance reintroduction reissue reiteration reject rejection rejoicing rejoinder rejuvenation relapse
  relapsing relatedness relation relations relationship relativism relativity relatum relaxation relay relegating
  relegation relentlessness relevance relevancy reliability reliableness reliance relief religion religionism
  religiosity religiousism religiousness relinquishing relinquishment relishing relistening reliving relocation
  reluctance reluctivity remainder remand remark remarriage rematch remediation remembering remembrance reminder
  reminiscence remission remissness remitment remittal remittance remonstrance remonstration remorse remoteness remotion
  removal remove remuda remuneration renascence rendezvous renege renewal renouncement renovation renown rental rente
  renting renunciation reordering reorganisation reorganization reorientation repair reparation repartee repatriation
  repayment repeal repeat repeating repentance repercussion repertoire repetition repetitiveness replaceability
  replacement replacing replay replenishment repletion replication reply reportage reporting repose repositing
  reposition repositioning repossession reprehension repression reprieve reprimand reprint reprinting reprisal reproach
  reprobation reproof reproval republic republicanism republication republishing repudiation repugnance repulse
  repulsion repulsiveness repurchase reputability reputation repute request requiem requiescat requisiteness requisition
  requital resale rescission rescript rescue research resection resemblance resentment reservation reserve reserves
  resettlement reshipment reshuffle reshuffling residency residual residuum resignation resilience resiliency resistance
  resistivity resoluteness resolve resolving resonance resorption resource respect respectability respectfulness
  respects respiration respite resplendence resplendency response responsibility responsiveness rest restatement
  restfulness restitution restiveness restlessness restoration restraint restriction result resultant resume resumption
  resurgence resurrection resurvey resuscitation retail retailing retake retaking retaliation retarded retch retention
  retentiveness retentivity rethink reticence retinitis retinoblastoma retinopathy retinue retirement retraction
  retraining retreat retreated retrial retribution retrieval retro retroflection retroflexion retrogression retronym
  retrospect retrospection retrospective retroversion retrovision reunification reunion reuptake rev revaluation
  revealing revel revelation revelry revenge revenue reverberance reverberation reverence reverie reversal reversibility
  reversion reverting revery review revilement revision revisionism revitalisation revitalization revival revivalism
  revivification revocation revoke revolt revolution revolutionism revulsion reward rhabdomancy rhabdomyoma
  rhabdosarcoma rhagades rheology rhetoric rheumatism rheumatology rhinitis rhinopathy rhinophyma rhinoplasty rhinorrhea
  rhinoscopy rhinostenosis rhinotomy rhizotomy rhodomontade rhomb rhombohedron rhombus rhonchus rhumb rhumba rhyme
  rhythm rhythmicity rhytidectomy rhytidoplasty rial ribaldry riches richness rick ricketiness rickets rickettsialpox
  rickettsiosis ricochet rictus riddance ridicule ridiculousness riding riel riff riffle riffraff rifling rigamarole
  righteousness rightfulness rightism rightness rigidification rigidifying rigidity rigidness rigmarole rigor
  rigorousness rigour rigourousness rinderpest ringgit ringing ringworm rinsing riot rioting ripeness ripening riposte
  ripple rippling riptide risibility rising risk riskiness risklessness rite ritual ritualism ritz rivalry riyal
  roadbook roads roadstead roadworthiness roar roaring roasting robbery robotics robustness rockabilly rockers rocketry
  rockiness rockslide rococo rodomontade roentgen rogation roguery roguishness role roleplaying roll rollback
  rollerblading rolling rollover rolypoliness romance romanticism romp rondeau rondo rooftop roomful roominess rooting
  roots ropiness roping rosacea roseola rosiness roster rot rota rotation rote rotl rottenness rotting rotundity
  rotundness rouble roughness roundedness roundelay rounders rounding roundness roundtable roundup rousing rout
  routemarch routine roving rowdiness rowdyism rowing royalism royalty rpm rub rubato rubdown rubel rubella rubeola
  ruble rubor rubric ruck ruckus ruction ruddiness rudeness rudiments ruefulness ruffianism rugby ruggedisation
  ruggedization ruggedness rugger ruination ruining rule rulership ruling rumba rumbling rumination rummage rumor rumour
  rumpus run runaway rundown runniness running runoff runtiness runup rupee rupiah rupture ruralism rurality ruse
  rushing rustication rusticism rusticity rustiness rusting rustle rustling rut ruth rutherford ruthfulness ruthlessness
  rydberg sabbat sabbatical sabin sabotage saccade saccharinity sacerdotalism sackful sacrament sacredness sacrifice
  sacrilege sadism sadness sadomasochism safari safeguard safekeeping safeness sag sagaciousness sagacity sailing
  sailplaning sainthood saintliness salaah salaam salaat salability salableness salaciousness salacity salah salary
  salat sale sales salesmanship salience saliency salient salinity salivation sallowness sally salmonellosis
  salpingectomy salpingitis saltation saltiness salting salubriousness salubrity salutation salutatory salute salvage
  salvation salvo sameness samiel samizdat sampling samsara sanctification sanctimony sanction sanctitude sanctity
  sanctum sandblast sandhi sandiness sandstorm saneness sanguification sanguine sanguineness sanguinity sanitariness
  sanitation sanitisation sanitization sanity santims sapidity sapidness sapience saponification sapphism sapraemia
  sapremia saraband sarcasm sarcoidosis sarcoma sashay sass sassing satang satanophobia satiation satiety satire
  satisfaction satori saturation saturnalia saturnism satyriasis sauciness saunter sauteing savageness savagery save
  saving savings savor savoriness savoring savorlessness savour savouring savourlessness savvy sawm say sayeret saying
  sayonara scabies scads scalability scalage scalar scald scale scaliness scaling scam scamper scandal scandalisation
  scandalization scandalousness scanning scansion scantiness scantness scaphocephaly scar scarceness scarcity scare
  scarlatina scarlet scat scathe scatology scatophagy scatter scattering scene scent scepter scepticism sceptre schedule
  scheduling schema schematisation schematization scheme schemozzle scherzo schilling schism schizogony schizoid
  schizophrenia schizothymia schmaltz schmalz schmear schmeer schmegegge schmoose schmooze scholarship scholasticism
  schoolbook schooldays schooling schooltime schoolwork schottische schtick schtickl schtik schtikl schwa sciatica
  science scintillation sciolism scission sclaff scleredema scleritis scleroderma sclerosis sclerotomy scoff scoffing
  scolding scolion scoliosis scoop scoopful scorbutus scorch scorcher score scorecard scores scoring scorn scotch
  scotoma scour scouring scours scouting scowl scramble scrape scrapie scrappiness scratch scratchiness scratching
  scrawniness scream screaming screech screeching screenland screwup scrimmage scrofula scroll scrub scrubbiness
  scrubbing scrubland scrum scrummage scrunch scruple scruples scrupulousness scrutiny scud scudding sculling scumble
  scunner scurrility scurry scurvy scuttlebutt seafaring seafront sealing seamanship seance seaport seaquake search
  seasickness season seasonableness seaward seaworthiness seborrhea sec secant secernment secession secessionism
  seclusion second secondment secondo secpar secrecy secret secretariat secretariate secretaryship secretiveness sect
  sectarianism sectionalism sector secularisation secularism secularization secureness security sedateness sedation
  sedimentation sedition seduction sedulity sedulousness see seediness seedtime seeing seek seeking seemliness seepage
  segmentation segregation segregationism segue seiche seigneury seigniorage seigniory seism seismography seismology
  seizure selection selectivity selenolatry selenology self selfishness selflessness selfsameness sell selling selloff
  sellout selva semantics semasiology semester semicentenary semicentennial semicircle semicoma semidarkness semidesert
  semidiameter semifluidity semimonthly seminar seminary seminoma semiology semiotics semitrance semitropics semivowel
  semiweekly sempiternity sen senate senatorship sending sendup sene senescence senility seniority seniti sensation
  sensationalism sense senselessness sensibility sensibleness sensing sensitisation sensitising sensitiveness
  sensitivity sensitization sensitizing sensualism sensuality sensualness sensuousness sent sente sentence sentience
  sentiency sentiment sentimentalism sentimentality separability separateness separation separationism separatism
  seppuku sepsis sept septation septectomy septenary septet septette septicaemia septicemia septillion sequel sequela
  sequella sequestration serenade serendipity sereness serenity serfdom serfhood serialisation serialism serialization
  sericulture series serigraphy seriocomedy seriousness sermon serology serve service serviceability servicing servility
  servitude sesquipedalia sesquipedalian sesquipedality session sestet set setback settlement settling sevener sevens
  sevensome seventeen seventeenth seventh seventies seventieth seventy severalty severance severeness severing severity
  sex sexcapade sexiness sexism sexlessness sexploitation sext sextet sextette sextillion sextuplet sexuality sezession
  shabbiness shadiness shading shadow shadowboxing shadowiness shadowing shagginess shahadah shakedown shakeout shakeup
  shakiness shaking shallowness shamanism shamble shambling shame shamefacedness shamefulness shamelessness shantytown
  shapelessness shapeliness shaping share shareholding sharia shariah sharing sharpness shattering shave shearing
  shebang shedding sheen sheepishness sheepshearing sheikdom sheikhdom shekel shekels shelfful shellfire shelling
  shemozzle shenanigan shiatsu shibah shibboleth shift shiftiness shifting shiftlessness shigellosis shilling
  shillyshally shimmer shindig shindy shine shingles shininess shining shinney shinny shinplaster shipbuilding shipload
  shipside shirking shirring shirtsleeves shitlist shitting shitwork shiva shivah shivaree shiver shivering shmaltz
  shmear shmegegge shmooze shock shoddiness shoeful shoemaking shoes shoeshine shogi shogunate shooting shootout
  shoplifting shortage shortcoming shortfall shortlist shortness shout shouting shove shovelboard shovelful show
  showdown showiness showing showjumping showmanship showplace showtime shrewdness shrewishness shriek shrieking shrift
  shrilling shrillness shrinkage shrinking shrubbery shrug shtick shtickl shtik shtikl shucks shudder shudra shuffle
  shuffleboard shuffling shufti shunning shutdown shuteye shutout shutting shwa shy shyness sialadenitis sibilant
  sibilation sick sickeningness sickness sidebar sideropenia siderosis sideshow sideslip sidesplitter sidestep
  sidestroke sideswipe siege siemens siesta sifting sigeh sigh sight sightedness sighting sightlessness sightseeing
  sigmoidectomy sigmoidoscopy signage signature significance signification signified signifier signing signory signpost
  silence silicosis silkiness silliness silviculture similarity simile simmer simmering simmpleness simoleons simony
  simoom simoon simper simpleness simplicity simplification simplism simulcast simultaneity sin sincerity sine sinecure
  sinfulness singalong singe singing single singleness singles singsong singular singularity sinistrality sinking
  sinlessness sinning sinuosity sinuousness sinusitis sip siriasis sirocco sise sisterhood sistership sitcom sitting
  situation sixer sixpence sixsome sixteen sixteenth sixth sixties sixtieth sixty sizeableness sizzle skateboarding
  skating skedaddle skeet skepful skepticism sketchiness skewness skiagraphy skiffle skiing skill skillfulness skimming
  skincare skinheads skinniness skinny skip skirl skirmish skit skittishness skittles skulduggery skulking skullduggery
  skydiving skyline skyway slackening slacking slackness slagheap slain slam slander slang slanginess slanguage slant
  slap slapshot slatternliness slaughter slaveholding slavery slaying sleaze sleaziness sledding sleekness sleep
  sleepiness sleeping sleeplessness sleepwalking sleet sleight slenderness sleuthing slew slews slicing slickness slight
  slightness sliminess slimness slinging slippage slipperiness slipstream slogan sloganeering sloppiness slothfulness
  sloughing slovenliness slowdown slowing slowness slub slugfest sluggishness slum slumber slump sluttishness slyness
  smacker smacking smallholding smallness smallpox smarm smarminess smart smarting smartness smash smashing smattering
  smell smelling smidge smidgen smidgeon smidgin smile smiley smiling smirch smirk smithereens smoke smoking smolder
  smooch smooching smooth smoothness smother smoulder smudge smuggling smugness smuttiness snakebite snappishness snarl
  sneakiness sneer sneeze sneezing snick snicker snickersnee sniff sniffle snigger snit snivel sniveling snobbery
  snobbishness snobbism snooker snoopiness snootiness snooze snore snoring snorkeling snort snorting snowblindness
  snowboarding snowfall snowstorm snub snuffle snuggle snuggling snugness soak soakage soaker soaking soapiness soar
  soaring sob sobbing soberness sobriety sobriquet socage soccer sociability sociable sociableness social socialisation
  socialising socialism sociality socialization socializing society sociobiology sociology sociometry sodality sodoku
  sodom sodomy softening softness sogginess soh soiling soilure soiree sojourn solace solacement solarisation
  solarization soldering soldiering soldiership soldiery solecism solemness solemnisation solemnity solemnization
  solfege solfeggio solferino solicitation solicitorship solicitousness solicitude solidarity solidification solidifying
  solidity solidness solidus soliloquy solipsism solitariness solitary soliton solitude solo solstice solubility
  solubleness solvability solvation solvency solving som somaesthesia somaesthesis somataesthesis somatesthesia
  somatosense somatotype somberness sombreness somebody someone somersault somersaulting somerset somesthesia
  somesthesis somewhere somnambulation somnambulism somniloquism somniloquy somnolence sonant sonata sonatina sone song
  songbook songfulness sonography sonority sonorousness soothsaying sootiness sophism sophistication sophistry sopor
  sorcery sordidness sore soreness sorority sorption sorriness sorrow sorrowfulness sort sortie sorting sortition
  soteriology sottishness sou soubriquet soulfulness sound sounding soundlessness soundness soupcon soupiness source
  souring sourness sousing south southeast southeaster southeastward souther southerly southernism southernness
  southland southward southwest southwester southwestward sovereignty soviet sovietism space spacefaring spaceflight
  spacing spaciousness spadeful spadework spallation spam span spank spanking spareness sparge spark sparkle sparkling
  sparring sparseness sparsity spasm spasmolysis spasticity spate spatiality spatter spattering spavin spaying
  speakership speaking spec specialisation specialism speciality specialization specialness specialty speciation specie
  species specification specificity speciousness speckle specter spectrometry spectroscopy spectrum speculation speech
  speechlessness speechmaking speed speediness speeding speedup spelaeology speleology spell spending sphacelus
  sphericalness sphericity spheroid spherule spiccato spicery spiciness spiel spiff spillage spillikins spillover spin
  spinal spinelessness spininess spinnability spinnbarkeit spinney spinning spinsterhood spiral spirant spiritedness
  spiritism spiritlessness spiritual spiritualism spirituality spiritualty spirometry spirt spite spitefulness spitting
  splash splashdown splashiness splashing splatter splattering splendor splendour splenectomy splenitis splenomegaly
  splintering split splitsville splodge splotch splurge splutter spoilage spoilation spoiling spoliation spondee
  spondylitis sponginess sponsorship spontaneity spoof spoonerism spoonfeeding spoonful sporotrichosis sport
  sportfishing sportiveness sportscast sportsmanship sporulation spot spotlessness spots spotting sprachgefuhl sprain
  sprawl sprawling spraying spreadhead spreading sprechgesang sprechstimme spree sprightliness springiness springtide
  springtime sprinkle sprinkling sprint sprites spritz sprouting spruceness sprue spuriousness spurring spurt sputter
  sputtering spying squabble squad squadron squalidness squall squalor squandering squandermania square squareness squat
  squatness squattiness squatting squawk squeak squeal squeamishness squeezability squeeze squeezing squint squirearchy
  squirm squish stab stabilisation stability stabilization stableness stack stagecraft stagflation stagger staggers
  staginess stagnancy stagnation staidness stainability staining stakeout stakes stalemate staleness stalking stalling
  stalwartness stamina stammer stamp stampede stance standard standdown standing standoff standpoint standstill
  stapedectomy stardom stardust stare stargazing starkness starlight start starting startle startup starvation starving
  stash stasis state statecraft stateliness statement stater statesmanship static statics stationariness stationery
  statistic statistics statuary stature status staunchness stay stead steadfastness steadiness steal stealing stealth
  stealthiness steaminess steatocystoma steatopygia steatorrhea steepness steerageway steering steganography stemmatics
  stemmatology stench stenosis step steradian stereoscopy stereotype sterileness sterilisation sterility sterilization
  sterling sternness sternutation stertor stewardship stewing sthene stickball stickiness stickup stiffening stiffness
  stifling stigmata stigmatisation stigmatism stigmatization stillbirth stillness stimulation stimulus sting stinginess
  stinging stink stinkiness stipend stipulation stir stirring stitching stochasticity stockholding stockholdings
  stockpile stockpiling stocktake stocktaking stodginess stoichiometry stoicism stolidity stolidness stomachache
  stomatitis stomp stonewalling stoning stop stopgap stopover stops storm storminess storybook stotinka stoutness
  stovepiping stowing strabismus strabotomy straddle strafe straggle straightness strain straining straits strangeness
  stranglehold strangles strangling strangulation strapado strappado stratagem strategics strategy stratification
  stratigraphy stratocracy stratum streak streaming strength strengthening strenuosity strenuousness stress
  stretchability stretchiness stretching strewing stria striation strictness stricture stride stridence stridency
  stridor stridulation strife strike strikebreaking strikeout striking strikingness stringency strings stripes striping
  stripping striving stroke stroking stroll structuralism struggle strum struma stubbiness stubbornness studentship
  studiousness study studying stuffiness stultification stumble stumper stumping stuntedness stunting stupefaction
  stupidity stupor sturdiness stutter stye style stylemark stylisation stylishness stylization stylostixis stymie stymy
  stypsis suasion suaveness suavity subbing subclass subcommittee subconscious subculture subdirectory subduction
  subduedness subfamily subfigure subgenus subgroup subjection subjectiveness subjectivism subjectivity subjoining
  subjugation subjunction subjunctive subkingdom sublease sublet sublimation sublimity subluxation submenu submergence
  submerging submersion submission submissiveness subnormality suborder subordination subornation subpart subphylum
  subpopulation subrogation subscription subsequence subsequentness subservience subset subsidence subsidiarity
  subsiding subsidisation subsidization subsidy subsistence subspace subspecies substance substantiality substantiation
  substantive substitute substituting substitution substratum substring subsumption subsystem subterfuge subtlety
  subtopia subtotal subtraction subtrahend subtreasury subtropics subunit suburb suburbia subvention subversion
  subversiveness succedaneum success successfulness succession successiveness succinctness succor succour succulence
  succulency succussion suck sucking sucre suction sudation suddenness sudoku sudra sufferance suffering sufficiency
  suffix suffixation suffocation suffrage suffragism suffusion sugariness suggestibility suggestion suicide suitability
  suitableness sulk sulkiness sullenness sultanate sultriness sum summarisation summarization summary summation summer
  summersault summerset summertime summit summoning sumo sumpsimus sumptuosity sumptuousness sunbeam sunburn sundog
  sundown sunlight sunniness sunrise sunset sunshine sunspot sunstroke suntan sunup superabundance superannuation
  superbia superclass superego supererogation superfamily superfecta superfetation superficiality superfluity
  superinfection superiority superlative superorder superphylum superposition superpower supersedure supersession
  superstition superstrate superstratum supersymmetry supertax supertwister supervention supervising supervision
  supination suppertime supping supplanting suppleness supplication supply supplying support supporting supposal
  supposition suppression suprainfection supremacism supremacy suprematism surcease surcharge surd sureness surety surf
  surfacing surfboarding surfeit surfing surfriding surge surliness surmisal surmise surname surplus surplusage
  surprisal surprise surprisingness surrealism surrebuttal surrebutter surrejoinder surrender surround surroundings
  surtax surveillance survey surveying survival susceptibility suspense suspicion suspiciousness suspiration
  sustainability sustainment sustentation susurration susurrus suttee suturing suzerain suzerainty svoboda swabbing
  swank swap swarm swarthiness swash swashbuckling swastika swat sway swearing swearword sweating sweep sweeping
  sweetness swelling swerve swerving swiftness swig swilling swim swimming swindle swinging swipe swirl swish switcheroo
  switching swither swivet swoon swoop swoosh swop swordplay swordsmanship sycophancy syllabication syllabicity syllable
  syllabus syllepsis syllogism symbiosis symbolatry symbolisation symbolising symbolization symbolizing symbology
  symbololatry symmetry sympathectomy sympathy sympatry symphony symphysis symploce symposium symptom synaeresis
  synaesthesia synapsis syncategorem syncategoreme synchroneity synchronicity synchronising synchronism synchronizing
  synchrony syncopation syncope syncretism syndactylism syndactyly syndicalism syndicate syndication syndrome synecdoche
  synechia syneresis synergism synergy synesthesia synezesis synizesis synod synonym synonymity synonymousness synonymy
  synopsis synovitis synset syntagm syntagma syntax synthesis syph syphilis systematics systematism systole syzygy tabes
  tableau tablespoonful tabloid taboo tabu tabulation tachogram tachycardia taciturnity tackiness tact tactfulness
  tactic tactics tactility tactlessness tad taekwondo tael taichi taichichuan tailing tailoring tailspin tailwind taint
  taka take takedown takeoff takeover taking takings tala tale talent talentlessness talipes talk talkativeness talking
  talks tall tallness tally tambala tameness tampering tamponade tamponage tan tanga tangent tangibility tangibleness
  tanginess tango tankage tankful tanner tanning tantalization tantrum tapering taphephobia tapotement tapping
  taradiddle tarantella tarantelle tarantism tardiness tariff tarnish tarradiddle tarriance tarsitis tartness task taste
  tastefulness tastelessness tastiness tasting tat tattle taunt taunting taupe tauromachy tautness tautology tawdriness
  tawniness tax taxability taxation taxidermy taxis taxistand taxon taxonomy teachership teaching teacupful team
  teamwork tearfulness tearing tearjerker tears teasing teaspoonful tebibit tebibyte tech technicality technicolor
  technique techno technobabble technocracy technology technophilia technophobia tectonics tediousness tedium
  teemingness teens teeoff teething teetotaling teetotalism tefillin telco telecast telecasting telecommerce
  telecommuting teleconference telegnosis telegram telegraphese telekinesis telemark telemarketing telemetry teleology
  telepathy telephony teleportation teleprocessing telerobotics telescopy teleselling televangelism teleworking telling
  telophase temblor temerity temper temperament temperance temperateness temperature tempering tempest template templet
  tempo temporal temporality temporalty temporariness temptation temptingness tenability tenableness tenaciousness
  tenacity tenancy tenantry tendency tender tenderisation tenderization tenderness tending tendinitis tendonitis
  tendosynovitis tenesmus tenet tenge tenner tennis tenonitis tenor tenosynovitis tenpence tenpins tense tenseness
  tension tensity tenth tenting tenuity tenure tepidity tepidness terabit terabyte teraflop terahertz teratogenesis
  teratology teratoma terce tercentenary tercentennial tercet tergiversation term termination terminology terms ternary
  ternion terpsichore terreplein terribleness territoriality territory terror terrorisation terrorism terrorization
  terseness terzetto tesla tessellation tesseract test testament testcross testimony testiness testing tetanilla tetanus
  tetany tetartanopia tetchiness tetherball tetrad tetragon tetragram tetrahedron tetri textbook texture thalassaemia
  thalassemia thalweg thanatology thanatophobia thaneship thankfulness thanks thanksgiving thaumatolatry thaumaturgy
  thaw thawing theanthropism theatricality thebe theft theism thelarche theme then theocracy theodicy theogony theology
  theophany theorem theorisation theorization theory theosophism theosophy theoterrorism therapeutics therapy there
  thereness therm thermal thermalgesia thermionics thermocautery thermodynamics thermogram thermography thermometry
  thermostatics thermotherapy thermotropism thesaurus thesis thick thicket thickness thievery thieving thievishness
  thimbleful thimblerig thing things thinking thinness thinning third thirst thirstiness thirteen thirteenth thirties
  thirtieth thirty thoracentesis thoracotomy thorniness thoroughness thou thought thoughtfulness thousand thousandth
  thraldom thrall thralldom thrash thrashing threat threepence threescore threesome threnody threshing thriftiness
  thriftlessness thrill throb throbbing throe throes thrombasthenia thrombectomy thrombocytosis thrombolysis
  thrombopenia thrombosis thrombus throng throttlehold throttling throw thrum thrust thrusting thud thuggee thuggery
  thump thumping thunderbolt thunderclap thundershower thunderstorm thunk thwack thwarting thyroidectomy thyroiditis
  thyromegaly thyrotoxicosis tic tical tickle tickling ticktacktoe ticktacktoo ticktock tictac tiddlywinks tide tidiness
  tidings tiebreaker tier tierce tiff tightening tightness tiling tilling tilt timberline timbre time timekeeping
  timelessness timeliness times timetable timework timid timidity timidness timing timorousness tinea ting tinge tingle
  tingling tininess tinkle tinning tinnitus tint tinting tip tipsiness tiptop tirade tiredness tirelessness tiresomeness
  titer tithe titillation titivation titration titre titter tittivation tittle tiyin tizzy toasting tobogganing toccata
  tocktact tocology tod today toea togetherness toil toilette toilsomeness toke tolerance toleration toll tombola
  tomboyishness tome tomfoolery tomography tomorrow ton tone tonicity tonight tonnage tonne tonometry tons tonsillectomy
  tonsillitis tontine tonus toot toothache toothsomeness tootle top topic topicality topicalization topognosia
  topognosis topography topolatry topology toponomy toponym toponymy topos topspin torchlight torment toroid torpidity
  torpidness torpor torque torr torrent torridity torsion tort torticollis tortuosity tortuousness torture torturing
  toss tossup tot totalism totemism totipotence totipotency touch touchback touchdown touchiness touching touchstone
  toughness tour tourism touristry tow towage town townsfolk township townspeople toxaemia toxemia toxicity toxicology
  toxoplasmosis toying trace tracheitis tracheostomy tracheotomy trachoma tracking tractability tractableness traction
  trad trade tradecraft trademark tradeoff tradespeople trading tradition traditionalism traditionality traducement
  traffic tragedy tragicomedy trailhead trailing trainband traineeship training trainload trait traitorousness
  trajectory tramontana tramontane trample trampling trance tranche tranquility tranquillity transaction transamination
  transcendence transcendency transduction transfer transference transferral transformation transfusion transgression
  transience transiency transition transitive transitiveness transitivity transitoriness translocation translucence
  translucency transmigration transmission transmittal transmittance transmitting transmutation transparence
  transpiration transplanting transpose transposition transsexualism transshipment transvestism transvestitism
  trapezohedron trapshooting trashiness trauma traumatology traumatophobia travail travel traveling travelling traversal
  travesty treachery treason treasurership treatment treble trek tremble trembles trembling tremolo tremor trenchancy
  trend trephination trepidation trespass triad triage trial triangularity triangulation tribadism tribalisation
  tribalism tribalization tribe tribology tribulation tribunal tribuneship tribute trice trichiniasis trichinosis
  trichion trichomoniasis trichotomy trichroism trichromacy trichuriasis trick trickery trickiness trickle triennial
  trifling trifurcation trig trigonometry trigram trilateral trillion trillionth trilogy trimester trimness trine
  trinity trinketry trio trip triple triplet triplicity tripling tripos trismus trisomy trisyllable tritanopia triteness
  tritheism triumph triumvirate trivium trochee trolling trombiculiasis troop troops trope trophobiosis trophotropism
  tropic tropics tropism troponomy troponym troponymy trot troth trouble trouncing troupe trove troy truancy truce
  truckage trucking truckling truculence truculency trudge true trueness truism trumping truncation trust trusteeship
  trustfulness trustiness trustingness truth truthfulness try tryout tryst tsoris tsunami tsuris tubbiness tuberculosis
  tubful tucket tughrik tugrik tuition tularaemia tularemia tumble tumbling tumefaction tumescence tumidity tumidness
  tumor tumour tumult tumultuousness tune tunefulness tuning tunnage tuppence turbidity turbidness turbulence turbulency
  turgidity turgidness turgor turmoil turn turnabout turndown turnround turnverein turpitude tussle tussock tutelage
  tutorial tutorship twain twang tweak tweediness tweet twelfth twelve twelvemonth twenties twentieth twenty twiddle
  twilight twinge twinkle twinkling twirl twist twisting twitch twitching twitter twofer twopence twosome tying tyiyn
  tympanites tympanitis tympanoplasty type typhoid typhoon typhus typicality typification typo typography typology
  tyrannicide tyranny tyrosinemia ubiety ubiquitousness ubiquity ugliness ulalgia ulama ulatrophia ulcer ulceration
  ulema ulemorrhagia ulitis ullage ulteriority ultima ultimacy ultimate ultimateness ultimatum ultramontanism ultrasound
  ultraviolet ululation umbra umbrage umpirage unabridged unadaptability unaffectedness unalterability unambiguity
  unanimity unassumingness unavailability unavoidability unawareness unbalance unbecomingness unbelief unboundedness
  uncertainness uncertainty unchangingness uncheerfulness uncleanliness uncleanness unclearness uncloudedness
  uncommonness unconcern unconfessed uncongeniality unconscious unconstraint uncouthness uncovering uncreativeness
  unctuousness uncus undecagon underbrush underclass undercurrent underestimate underexposure undergrowth underpayment
  underrating underreckoning underside understanding understatement undersurface undertaking undertide undertone
  undertow undervaluation underwood underworld undesirability undiscipline undoing undress undulation undutifulness
  unease uneasiness unemotionality unemployment unevenness unexpectedness unfairness unfaithfulness unfamiliarity
  unfastening unfeasibility unfeelingness unfitness unfolding unfriendliness ungainliness ungodliness ungracefulness
  ungraciousness ungratefulness unhappiness unhealthiness unhelpfulness unholiness unhurriedness unification uniformity
  uniformness unilateralism unimportance uninitiate uninsurability union unionisation unionism unionization uniqueness
  unison unit uniting unitisation unitization unity universal universalism universality unjustness unkemptness
  unkindness unknowing unknowingness unknown unlawfulness unlikelihood unlikeliness unlikeness unloading unmalleability
  unmasking unmercifulness unmindfulness unnaturalness unoriginality unorthodoxy unpalatability unpleasantness
  unpleasingness unpointedness unpopularity unrealism unreality unreason unregularity unrelatedness unreliability
  unreliableness unrest unrestraint unruliness unsanitariness unsavoriness unseemliness unseen unselfishness
  unsightliness unsimilarity unskillfulness unsnarling unsociability unsociableness unsolvability unsoundness
  unstableness unsteadiness unsuitability unsuitableness untangling untidiness untimeliness untrustiness untruth
  untruthfulness untying untypicality unusefulness unusualness unvariedness unveiling unwariness unwellness unwieldiness
  unwillingness unwiseness unworthiness unyieldingness upbeat upbraiding upbringing update updating updraft upending
  upheaval upkeep uplifting uplink uppercut uppishness uppityness uprightness uprising uproar upset upshot upside
  upsurge uptake upthrow upthrust uptick uptime uptown upturn uraemia uranalysis uranology uranoplasty urarthritis
  uratemia uraturia urbanisation urbanity urbanization uremia ureteritis ureterocele urethritis urethrocele urge urgency
  urging uricaciduria urinalysis urination urocele urochesia urochezia urodynia urology uropathy urticaria urtication
  usability usableness usage usance use useableness usefulness uselessness using usualness usufruct usurpation usury
  utilisation utilitarianism utility utilization utmost utopia utterance uttermost utterness uveitis uvulitis
  uxoriousness vac vacancy vacation vacationing vaccina vaccinating vaccination vaccinia vacillation vacuity vacuolation
  vacuolisation vacuolization vacuousness vacuum vagabondage vagary vaginismus vaginitis vaginocele vagrancy vagueness
  vainglory vaisya valediction valedictory valence valency valgus valiance valiancy validation validity validness valor
  valorousness valour valse valuable valuableness valuation value valuelessness values valvotomy valvulitis valvulotomy
  vampirism vandalism vanguard vanishing vanity vantage vapidity vapidness vaporing vaporisation vaporization
  vaporousness vapors vapourousness vapours var vara variability variableness variance variant variate variation
  varicella varicocele varicosis varicosity variedness variegation variety variola variolation variolization variorum
  varix varna varsity varus vascularity vasculitis vasectomy vasodilation vasosection vasotomy vasovasostomy vassalage
  vastness vaticination vaunt veering vehemence velar velleity vellication velocity venality vendetta vending vendition
  vendue venerability venerableness veneration venesection vengeance vengefulness venipuncture venire venography venting
  ventriloquism ventriloquy venture venue veracity verb verbalisation verbalism verbalization verbiage verbolatry
  verboseness verbosity verdancy verdict verge verification verisimilitude verity vermilion vernacular vernation verruca
  versatility verse version verst vertex verticality verticalness verticil verticilliosis vertigo vertu verve vesication
  vesicopapule vesiculation vesiculitis vesper vespers veto vexation viability viatication viaticus vibe vibrancy
  vibration vibrato vicariate vicarship vice viceroyalty viceroyship vicinity viciousness vicissitude victimisation
  victimization victory view viewers viewing viewpoint vigil vigilance vigilantism vigor vigorish vigour vileness
  vilification village villainage villainousness villainy villeinage villoma vim vindication vindictiveness vinegariness
  vinegarishness viniculture vinification violation violence viraemia viremia virga virginity viridity virilisation
  virilism virility virilization virology virtue virtuosity virtuousness virulence virulency visa viscidity viscidness
  viscometry viscosimetry viscosity viscountcy viscounty viscousness visibility visibleness vision visit visitation
  visiting vista visualisation visualization vitalisation vitalism vitality vitalization vitalness vitiation viticulture
  vitiligo vitrectomy vituperation viva vivacity vividness vivification vivisection viziership vocable vocabulary vocal
  vocalisation vocalism vocalization vocalizing vocation vocative vociferation vodoun vogue voice voicelessness
  voicemail voicing void voidance voiding volatility volcanism volcanology volition volley volt voltage volubility
  voluminosity voluminousness volution volvulus vomiting voodooism voraciousness voracity vortex vote voting vow vowel
  vox voyage voyeurism vroom vulcanisation vulcanization vulcanology vulgarisation vulgarism vulgarity vulgarization
  vulnerability vulvectomy vulvitis vulvovaginitis waddle wading wads wafture wage wager wages waggery waggishness
  waggle wail wailing wait waiting waiver wake wakefulness wakening waking walk walkabout walkaway walking walkout
  walkover wallop walloping waltz wandering wanderlust wane wangle wangling waning wanness wantonness war wardenship
  wardership warehousing warfare wariness warming warmness warmongering warmth warning warp warpath warping warranty
  wart wartime washday washout washup wastage wastefulness wasteland wasting watchfulness watching watchword waterfront
  wateriness watering waterlessness waterline waterloo watermark waterpower watershed watt wattage wave waveband
  waveform wavefront wavelength wavelet wavering waviness waving waxiness waxing way waybill wayfaring weakening
  weakness weal weald wealth wealthiness weaning weariness wearing weather weatherliness weaving weber website wedlock
  wee week weekday weekend weekly weeknight weeness weepiness weeping weighing weightiness weighting weightlessness
  weightlift weightlifting weirdness welcome welding welfare welkin wellbeing wellerism wellness wellspring welter
  welterweight wen west wester westerly westward wet wetness wetting whack whacking whammy whang wheal wheedling
  wheelbase wheeling wheeze wheeziness whereabouts wherefore wherewithal whicker while whim whimper whimsey whimsicality
  whimsy whine whinny whiplash whir whirl whirling whirlpool whirlwind whirr whirring whisper whispering whist whistling
  whit whitecap whitelash whiteness whitening whiteout whitlow whole wholeness wholesale wholesomeness whoop whoopee
  whoosh whoredom why wickedness wideness widowhood width wigging wiggle wiggliness wild wilderness wildfire wildlife
  wildness wile wilfulness wiliness will willfulness willies willing willingness willpower wilt wilting win wince wind
  windage windburn windiness winding windlessness windstorm windup windward winemaking wingspan wingspread wink winking
  winning winnings winnow winnowing winsomeness winter wintertime wipe wipeout wiretap wiriness wisdom wise wisecrack
  wiseness wish wishfulness wishing wisp wistfulness wit witchcraft witchery witching withdrawal withdrawnness withering
  withholding wits witticism wittiness wizardry wobble woe woefulness wold womanhood womankind womanlike womanliness won
  wonder wonderfulness wonderment wont woodcraft woodenness woodgrain woodgraining woodiness woodpile woods woodsiness
  woodworking wooing woolgathering word wordbook wordfinder wordiness wording wordnet wordplay words workaholism
  workbook workday workflow workforce workload workmanship workout worksheet workspace workweek worldliness worriment
  worry worrying worse worsening worship worst worth worthiness worthlessness worthwhileness wound wounded wounding wow
  wpm wraith wrangle wrangling wrath wreck wrecking wrestle wrestling wretchedness wrick wriggle wring wrinkle writing
  wrong wrongdoing wrongfulness wrongness xanthelasma xanthemia xanthoma xanthomatosis xanthopsia xanthosis xenogenesis
  xenophobia xenotransplant xeroderma xerodermia xerography xeroma xerophthalmia xerophthalmus xerostomia xerotes
  yachting yack yang yardage yatobyo yaw yawn yawning yaws yea year yearbook yearly yearning years yell yelling yellow
  yellowness yelp yelping yen yeomanry yes yeshiva yeshivah yesterday yesteryear yielding yin yip yips yobibit yobibyte
  yodel yodeling yoga yore yottabit yottabyte youngness youthfulness yowl yuan zag zaire zakat zap zeal zealotry zebibit
  zebibyte zenith zephyr zero zest zestfulness zettabit zettabyte zeugma zig zigzag zilch zillion zing zinger zippo zit
  zizz zloty zoanthropy zone zoning zooerastia zooerasty zoolatry zoology zoom zoomorphism zoonosis zoophilia zoophilism
  zoophobia zoopsia zoster zydeco zygotene zymology zymolysis zymosis zymurgy
person: >-
  abator abbe abbess abbot abbreviator abdicator abductor abecedarian aberrant abetter abettor abhorrer abiogenist
  abjurer abnegator abolitionist abomination abominator aboriginal aborigine abortionist abridger abrogator absconder
  abseiler absentee absolutist absolver abstainer abstinent abstracter abstractionist abstractor abuser abutter academic
  academician accessary accommodator accompanist accompanyist accomplice accordionist accoucheur accoucheuse accountant
  accused accuser achiever acolyte acoustician acquirer acrobat activist actor actress actuary addict addlehead
  addressee adducer adept adherent adjudicator adjuster adjustor adjutant adman administrator admiral admirer admonisher
  adolescent adonis adoptee adopter adorer adulator adult adulterer adulteress advancer adventurer adventuress adversary
  advertiser advertizer advisee adviser advisor advocate advocator aeon aerialist aeronaut aerophile aesthete
  aesthetician aetiologist affiant affiliate affine affirmer affluent aficionado aggravator aggregator aggressor
  agitator agnate agnostic agriculturist agronomist aide aircraftman aircraftsman aircrewman airman airwoman alarmist
  albino alcalde alchemist alcoholic alderman alexic algebraist alien alienator alienee alienist alienor aliterate alky
  allayer allegoriser allegorizer allergist alliterator allocator almoner almsgiver alphabetiser alphabetizer alpinist
  alternate alto altoist altruist alumna alumnus amah amalgamator amanuensis amateur amazon ambassador ambassadress
  ambler ambusher ameer amigo amir amnesiac amnesic amora amoralist amorist amphisbaena amputator amputee anaesthetist
  anagnost analogist analphabet analphabetic analysand analyst anarchist anathema anatomist ancestor ancestress
  anchorite anchorman anchorperson ancient androgyne anecdotist anesthetist angel angiologist angler anglophil
  anglophile anglophobe animator animist annalist annihilator annotator announcer annoyer annuitant anointer anomalist
  anorectic anorexic answerer antecedent antediluvian anthologist anthropoid anthropologist anthropophagus anti
  anticipant anticipator antifeminist antihero antinomian antipope antiquarian antiquary apache aper aphakic aphasic
  aphorist apiarist apiculturist apologist apostate apostle apothecary apotheosis apparatchik apparition appeaser
  appellant applauder applicant appointee appraiser appreciator apprehender apprentice appropriator approver aquanaut
  arb arbiter arbitrager arbitrageur arbitrator arborist archaeologist archaist archangel archbishop archdeacon
  archduchess archduke archeologist archer archimandrite architect archivist archpriest argonaut arguer arianist
  aristocrat arithmetician armiger armorer armourer arouser arranger arriver arriviste arrogator arrowsmith arsonist
  arthritic articulator artificer artilleryman artisan artist artiste ascender ascetic asker aspirant aspirer assailant
  assassin assassinator assaulter assayer assemblyman assemblywoman assenter asserter assessee assessor asseverator
  assignee assignor assimilator assistant associate asthmatic astrogator astrologer astrologist astronaut astronomer
  astrophysicist atavist atheist athlete attacker attempter attendant attendee attender attestant attestator attester
  attestor attorney attracter attractor auctioneer audile auditor augur aunt auntie aunty auspex auteur authenticator
  author authoress authoriser authoritarian authorizer autobiographer autochthon autocrat autodidact automobilist
  auxiliary avatar avenger aviator aviatress aviatrix avower ayah ayatollah baas babbler babe baboo babu baby babyminder
  babysitter bacchanal bacchant bacchante bachelor bachelorette backbencher backbiter backer backpacker backslapper
  backslider backstroker backwoodsman bacteriologist badgerer baggageman bagman bagpiper bailee bailiff bailor bairn
  baker balancer baldhead baldpate baldy balker balladeer ballerina balletomane balloonist ballplayer bambino
  banderillero bandit bandleader bandmaster bandsman banker bankrupt banneret banshee banshie bantamweight barbarian
  barber bargainer bargee bargeman barkeep barkeeper barker barmaid barman barnburner barnstormer baron baroness baronet
  barrater barrator barrister bartender barterer barytone basileus basketeer basketmaker basketweaver bassist basso
  bassoonist bather batman batsman batter battler baulker bawd bawler beachcomber beadle beadsman bearer beatnik beau
  beautician bedesman bedfellow bedlamite bedwetter beefeater beekeeper begetter beggar beggarman beggarwoman beginner
  beguiler begum behaviorist behaviourist behemoth beholder beldam beldame believer bellboy belle bellhop belligerent
  bellman bellower bellwether bellyacher beloved benedick benedict benefactor benefactress beneficiary bereaved berk
  berserk berserker besieger bestower betrayer betrothed bettor bey bibliographer bibliophile bibliopole bibliopolist
  bibliothec bibliotist bicycler bicyclist bidder bigamist bigot bigwig bilingual bilingualist billionaire bimbo
  bimetallist binger biochemist biographer biologist biophysicist birdbrain birder bisexual biter blabber blabbermouth
  blackguard blackleg blackmailer blacksmith blasphemer blaster bleacher bleeder blighter blockhead blogger bloke blond
  blonde blowhard blubberer bludgeoner bluecoat bluejacket bluenose bluestocking bluffer blunderer blusterer boarder
  boaster boatbuilder boatman boatswain bobby bobbysoxer bodybuilder bodyguard bogeyman bohemian bolshie bolshy
  bombardier bondholder bondmaid bondman bondsman bondswoman bondwoman bonehead bonesetter boniface boob booby booger
  boogeyman bookbinder bookdealer booker bookie bookkeeper booklover bookmaker bookman bookseller bookworm boomer boor
  bootblack bootlegger bootlicker bootmaker boozer borderer borrower bosun botanist botcher boulevardier bouncer bounder
  bourgeois bowdleriser bowdlerizer bowman boxer boy boyfriend bozo bracero brachycephalic braggart bragger brahman
  brahmin brainiac brainworker brakeman brat brave bravo brawler breadwinner breaststroker breeder brewer briber
  bricklayer bride bridegroom bridesmaid brigadier brigand broad broker broncobuster brother brownie browser bruiser
  brunet brunette brute buccaneer buckaroo buckeroo bucolic buddy buffoon bugaboo bugbear bugger bugler bugologist
  bulimic bullfighter bully bullyboy bum bumbler bumpkin bungler bunkmate bunny bunter bureaucrat burgess burgher
  burglar burgomaster burgrave bursar busboy bushman bushwhacker businessman businessperson businesswoman busker busman
  buster busybody butcher butler butterball butterfingers buttinsky buyer bystander cabalist cabby cabdriver
  cabinetmaker cabman cacodaemon cacodemon cad caddie cadet cadger cager calif caliph caller calligrapher calligraphist
  cameraman campaigner campmate canary candidate candlemaker candymaker cannibal cannoneer canoeist canonist cantor
  canvasser capitalist capo captain captive captor capturer carabineer carabinier carbineer cardholder cardinal
  cardiologist cardsharp cardsharper careerist caregiver caretaker carhop caricaturist carillonneur caroler caroller
  carouser carpenter carper carpetbagger carrottop carter cartographer cartoonist cartwright carver caseworker cashier
  castaway castrate castrato casualty casuist cataleptic cataloger cataloguer catamite catcher catechist catechumen
  caterer cattleman cavalier cavalryman caveman caviler caviller celebrant celebrater celebrator celebrity celibate
  cellist cenobite censor centaur centenarian centerfielder centrist centurion ceramicist ceramist chairman chairperson
  chairwoman challenger chamberlain chambermaid chameleon champ champion chancellor chandler changeling chapelgoer
  chaperon chaperone chaplain chapman character chargeman charioteer charlatan charmer chartist charwoman chased chaser
  chatterer chauffeur chauffeuse chauvinist chawbacon cheapjack cheapskate cheater chebab cheerer cheerleader
  cheesemonger chef chela chemist cherub chevalier chewer chichi chief chieftain child chiliast chimneysweep
  chimneysweeper chiromancer chiropodist chiropractor chiseler chiseller chit choirboy choirmaster chooser choragus
  choreographer chorine chorister chosen christ chronicler chump churchgoer churchman churchwarden churl chutzpanik
  cicerone citizen civilian claimant clairvoyant clansman clanswoman clarinetist clarinettist classicist classifier
  classmate claustrophobe clergyman cleric clericalist clerk climatologist clinician cloakmaker clockmaker clocksmith
  closer clothier clown coachbuilder coachman coadjutor coalman coastguardsman coauthor coaxer cobber cobbler cockatrice
  cocksucker coconspirator coddler codefendant coder codetalker codger coenobite coeval cofounder cognate cognoscente
  coiffeur coiffeuse coiner collaborator colleague collectivist colleen collegian collier colonel colonial colonialist
  coloniser colonist colonizer coloratura colorist colossus columnist combatant comedian comedienne comer comic
  commandant commander commando commentator commie commissar commissionaire commissioner committeeman committeewoman
  commodore commoner communicant communicator communist companion compatriot compeer compere competitor compiler
  complainant complainer complexifier composer compositor compromiser comptroller compulsive comrade conceiver
  concessionaire concessioner conchologist concierge conciliator concubine conductress confectioner confederate conferee
  conferrer confessor confidant confidante conformist confrere confuter congregant congressman congresswoman conjurer
  conjuror connoisseur conqueror conquistador conscript conservative conservativist conservator consignee consigner
  consignor consort conspirator constable constructivist constructor consul consultant consumer consumptive contadino
  contemplative contemporary contender contestant contestee contester contortionist contrabandist contractor contralto
  contrapuntist contrarian contributor contriver convalescent convener conventioneer convert conveyancer convict cook
  cooky coon cooper cooperator coordinator copartner copilot coppersmith copycat copyist copyreader copywriter coquette
  coreligionist corespondent cornerback cornetist cornhusker coroner corporal corporatist correspondent cosignatory
  cosigner cosmetician cosmetologist cosmographer cosmographist cosmologist cosmonaut cosmopolitan cosmopolite
  costermonger costumer costumier cotenant cottager cottier councillor councilman councilwoman counsel counsellor
  counselor counterfeiter counterman counterperson counterspy countertenor counterwoman countess countryman countrywoman
  courier courser courtesan courtier cousin couturier coward cowboy cowgirl cowhand cowherd cowman cowpoke cowpuncher
  cox coxswain crackpot cracksman crafter craftsman cragsman crammer craniologist crapshooter crasher craven crawler
  creator creditor cretin crewman cricketer crier criminal criminologist criollo cripple critic crofter crone crony
  crookback crooner cropper crossbencher crosspatch croupier cruiserweight crusader crybaby cryptanalyst cryptographer
  cryptologist cub cubist cuckold cuckoo cuirassier culprit cultist cummings cunctator cunt cupbearer curandera
  curandero curate curator curmudgeon currier cuss custodian customer cutler cutpurse cutthroat cybernaut cyberpunk
  cyborg cyclist cymbalist cynic cyprian cytogeneticist cytologist czar czarina czaritza dabbler dacoit dad dada daddy
  daemon daimon dairymaid dairyman dakoit dalesman dallier dame damoiselle damosel damozel damsel dancer danseur
  danseuse daredevil darling darner dastard dauber daughter dauphin dawdler dayboy daydreamer daygirl deacon deaconess
  deadbeat dealer dean dear dearest dearie deary deb debaser debater debauchee debaucher debitor debtor debutante
  decadent deceased decedent deceiver decipherer deckhand declarer decorator defalcator defamer defaulter defeatist
  defecator defector defendant defender defiler defrauder degenerate degrader deipnosophist deist deity delayer delegate
  delinquent deliverer deliveryman demagog demagogue demander demigod demimondaine demiurge democrat demographer
  demographist demoiselle demon demoniac demonstrator denizen dentist denturist departed departer dependant dependent
  deponent deportee deposer depositor depreciator depressive deputy dermatologist dervish descendant descendent
  descender deserter designer deskman desperado desperate despoiler despot detainee detective determinist detractor
  deviant deviate deviationist devil devisee deviser devisor devotee devourer diabetic diabolist diagnostician
  dialectician diarist dibbuk dichromat dictator diehard diemaker diesinker dieter dietician dietitian differentiator
  dignitary dilettante dillydallier dingbat diocesan diplomat diplomate diplomatist dipsomaniac director disarmer
  disbeliever disburser disciple disciplinarian discoverer discriminator discussant disentangler disparager dispatcher
  disprover disputant dissembler disseminator dissenter dissident dissimulator distiller distortionist disturber diva
  diver diversionist divine diviner divinity divorcee djinn djinni djinny doc docent docker dockhand dockworker doctor
  doctrinaire dodderer dodger doer doge dogfighter dogmatist dogsbody dolt domestic dominatrix domine dominee dominie
  dominus don donee donna donor doorkeeper doorman doppelganger dork dosser dotard doubter doughboy doula dowager doxy
  doyen doyenne draftee drafter draftsman draftsperson dragoman dragon dragoon dramatist draper draughtsman drawee
  drawler dreamer dressmaker dribbler drifter drinker driveller drooler dropkicker dropout drover drudge druggist
  drumbeater drummer drunk drunkard dry dryad dualist duce duchess ducky dude dueler duelist dueller duellist duenna
  duffer duke dulcinea dullard dumbass dunce dunderhead dunker dupe dustman dwarf dweeb dweller dybbuk dyer dynamiter
  dynamitist dynast dyslectic dyspeptic earl earner earthling earthman easterner eater eavesdropper eblis eccentric
  ecclesiastic ecdysiast eclectic eclecticist ecologist econometrician econometrist economiser economist economizer
  ectomorph editor editorialist educatee educationalist educationist educator effecter effector effendi egalitarian
  egghead egocentric egoist egomaniac egotist ejaculator elder eldest elector electrician electrologist electroplater
  elegist elf elitist elocutionist emancipator embalmer embassador embezzler embodiment embroiderer embroideress
  embryologist emcee emeer emeritus emigrant emigre emigree emir emissary emperor empiricist employable employee
  employer empress emptor emulator enate enchanter enchantress encroacher encyclopaedist encyclopedist endodontist
  endomorph endorser enforcer engineer engraver enjoyer enlistee enologist enophile enquirer enrollee enterpriser
  entertainer enthusiast entomologist entrepreneur enumerator envoy enzymologist eparch epicene epicure epicurean
  epidemiologist epigon epigone epileptic epistemologist equal equalitarian equerry equestrian equivocator eradicator
  eremite eristic erotic escalader escapee escapist escapologist eschatologist escort esquire essayer essayist esthete
  esthetician estimator etcher ethician ethicist ethnarch ethnic ethnographer ethnologist ethologist etiologist
  etymologist eudaemon eudemon eulogist eunuch evacuee evaluator evangelist everyman evildoer evolutionist examinee
  examiner exarch exchanger exciseman excogitator excursionist excuser executant executioner executive executor
  executrix exegete exhibitioner exhibitionist exhibitor existentialist exodontist exorciser exorcist expender
  experimenter expert exploiter explorer exponent exporter expositor expounder expressionist expurgator exterminator
  extern extoller extortioner extortionist extravert extremist extrovert eyeful eyewitness fabricator fabulist
  facilitator factotum faddist faerie faery fairy fakeer faker fakir falangist falconer faller falsifier familiar
  famulus fanatic fancier fantasist fantasm fantast faqir faquir farmer farmerette farmhand farrier fascist fascista
  fashionmonger fatalist fathead father fatso fatty faultfinder faun fauvist favourite fawner fay featherweight
  federalist fella fellah feller fellow felon feminist fencer fencesitter fermentologist ferryman fetishist feudatory
  fiance fiancee fibber fiddler fiduciary fielder fieldhand fieldsman fieldworker fiend figurer filer filibuster
  filibusterer filicide fille filmmaker finagler finalist financier fink firebug firedrake firefighter firstborn fisher
  fisherman fishmonger fishwife fitter flagellant flamen flanker flapper flatfoot flatmate flatterer flautist fledgeling
  fledgling fleer flier flirt flogger floorwalker floozie floozy flouter flunkey flunky flutist flyweight foe foeman
  follower fomenter fondler foodie fool footballer footman footpad footslogger fop forager forbear forebear forecaster
  forefather foreigner forelady foreman foremother foreperson forerunner forester forewoman forger forgiver fornicator
  fornicatress fortuneteller forward fossilist fosterling foundling foundress fowler framer franklin fratricide freak
  freebooter freedman freedwoman freeholder freelance freelancer freeloader freeman freethinker freewheeler freewoman
  frequenter fresher freshman friar friend frogman frontbencher frontiersman frontierswoman frotteur fruitcake fruiterer
  frump fry fucker fuckhead fuckup fugitive fugleman fullback fuller fumbler funambulist functionalist functionary
  fundamentalist fundraiser furrier fusilier fusspot futurist gadabout gadfly gadgeteer gaffer gagman gagster gagwriter
  gainer gallant galoot galvaniser galvanizer gambist gambler gamekeeper gamine ganef ganger gangster ganof gaolbird
  gaoler garbageman gardener garmentmaker garnishee garroter garrotter gasman gastronome gatecrasher gatekeeper gatherer
  gaucho gawk gawker gay gazetteer geek geisha gendarme genealogist general generalissimo generalist geneticist genie
  genitor genius gent gentile gentleman gentlewoman geographer geologist geomancer geometer geometrician geophysicist
  geriatrician gerontologist ghostwriter ghoul giantess giggler gigolo gilder gipsy girl girlfriend git gitana gitano
  giver gladiator glassblower glassmaker glassworker glazer glazier gleaner globetrotter glossarist glutton gnome goalie
  goalkeeper goaltender goatherd gob gobbler goblin godchild goddaughter goddess godfather godmother godparent godson
  goer gofer goldbeater goldsmith goldworker golfer goliard goliath gondolier gondoliere goner gonif goniff goof
  goofball goon gopher gorger gospeler gospeller gossiper gossipmonger gouger gourmand gourmandizer gourmet governess
  goy grabber grader grammarian gramps grandad grandaunt grandchild granddad granddaddy granddaughter grandee
  grandfather grandmaster grandnephew grandniece grandpa grandparent grandson grandstander granduncle granger grantee
  granter grantor graphologist gravedigger graverobber graybeard grazier great greengrocer greenhorn greenskeeper
  greeter gremlin grenadier griever griffin griffon grifter grind gringo grinner griot groaner grocer groom groomsman
  grouch groundbreaker groundkeeper groundling groundskeeper groundsman groupie groveler groveller grower growler
  grownup grumbler grump grunter gryphon guarantor guardian guardsman guerilla guerrilla guesser guestworker guitarist
  gull gulper gunman gunner gunrunner gunslinger gunsmith guru guttersnipe guzzler gymnast gymnosophist gynaecologist
  gynandromorph gynecologist gypsy haberdasher habitant habitue hacker hadji haematologist haemophile haemophiliac hag
  haggler hagiographer hagiographist hagiologist hairdresser hairsplitter hairstylist haji hajji hakeem hakim halberdier
  halfback hamadryad handicapper handler handyman hangman haranguer harasser hardliner hardwareman harlequin harlot
  harmoniser harmonizer harper harpist harpooneer harpooner harpsichordist harpy harridan harrier hatemonger hater
  hatmaker hatter hauler haulier have hawker hayseed hazan headcounter headliner headman headmaster headmistress
  headsman headwaiter healer hearer heartbreaker heartthrob heathen heavy heavyweight heckler hedger hedonist heir
  heiress hellcat hellhound hellion helmsman helot helper helpmate helpmeet hematologist hemiplegic hemophile
  hemophiliac henchman herbalist herder herdsman heretic heritor hermaphrodite hermit hero heroine herpetologist
  hesitater hesitator heterosexual hewer hick hierarch highbinder highbrow highflier highflyer highjacker highwayman
  hijacker hiker hillbilly hippie hippy hipster hire hireling hirer hisser histologist historian histrion hitchhiker
  hitman hitter hoarder hoaxer hobbit hobbledehoy hobbler hobbyist hobgoblin hobo hodman hog hoister holdout holdover
  holidaymaker hombre homebody homeboy homebuilder homegirl homeless homemaker homeopath homeowner homesteader homo
  homoeopath homophile homophobe homosexual homunculus honcho honeymooner honker honoree hoodlum hoofer hooker hooligan
  hopeful hoper hornist horologer horologist horseman horseshoer horsewoman horticulturist hosier hostage hosteller
  hostess hostler hotdog hotelier hotelkeeper hotelman hothead hotshot hotspur houri housebreaker housebuilder
  housefather houseguest householder househusband housekeeper housemaid houseman housemaster housemate housemother
  housewife housewrecker hoyden hubby huckster huddler hugger humanist humanitarian humdinger hummer humorist humourist
  hunk huntress huntsman hurdler hurler husband husbandman hussar hussy hustler hydrologist hydromancer hygienist
  hyperope hypertensive hypnotiser hypnotist hypnotizer hypochondriac hypocrite hypotensive hysteric ianfu iceman
  ichthyologist iconoclast idealist idealogue ideologist ideologue idiot idler idolater idolatress idoliser idolizer
  ignoramus illegitimate illiterate illusionist illustrator imam imaum imbecile imbiber imitator immigrant immortal
  immune immunologist imp imperialist impersonator importee importer imposter impostor impresario impressionist
  inamorata inamorato incarnation inciter incompetent incubus incumbent incurable independent indexer indigen indigene
  individualist indorser inductee industrialist inebriate infant infanticide infantryman inferior infernal infidel
  infielder infiltrator informant informer ingenue ingrate inhabitant inheritor inheritress inheritrix initiate
  initiator inmate innkeeper innocent innovator inoculator inpatient inquirer inquisitor insider insolvent insomniac
  inspector inspirer instigant instigator instructor instructress insured insurgent intellectual intercessor
  interlocutor interloper intermediary intermediator intern interne internee internist internuncio interpreter
  interrogator intersex intervenor interviewee interviewer intimate intriguer introvert intruder invader invalid
  invalidator inventor investigator investor invigilator invitee ironist ironman ironside ironworker irredentist
  irreligionist irridentist islander isolationist itinerant jabberer jackanapes jackass jailbird jailer jailor janissary
  janitor jawan jaywalker jazzman jeerer jerk jerker jester jeweler jeweller jezebel jilt jingo jingoist jinnee jinni
  jinx jobber jobholder jockey jogger joiner jokester jonah jongleur journalist journeyer journeyman judge juggernaut
  juggler junior junkie junky jurist juror juryman jurywoman justiciar justiciary justifier juvenile kabbalist kalif
  kaliph keeper kelpie kelpy keyboardist khalif khalifah kibbutznik kibitzer kicker kid kiddy kidnaper kidnapper killer
  kin kindergartener kindergartner kingmaker kinsman kinsperson kinswoman kisser kleptomaniac klutz knacker knitter
  knockout knower knucklehead kolkhoznik kook kvetch laborer labourer lacer lackey lad laddie ladino lady ladylove
  laggard lagger laird lama lamenter lamia laminator lamplighter lampooner lancer landgrave landholder landlady landlord
  landlubber landman landowner landscaper landscapist landsman langlaufer languisher lapidarist lapidary lapidator
  lapidist larcener larcenist lascar lasher lass lassie latecomer latitudinarian laudator lauder laugher laughingstock
  laundress laundryman laundrywoman laureate lawbreaker lawgiver lawmaker lawman lawyer layabout layman layperson lazar
  leaker leaper learner leaseholder leatherneck leaver lech lecher lector lecturer ledgeman lefthander leftist lefty
  legate legatee legionary legionnaire legislator lender lensman leper lepidopterist leprechaun lesbian lessee lessor
  letch letterer letterman leveler leveller leviathan lexicographer lexicologist liar libber libeler liberal liberalist
  liberator libertarian libertine librarian librettist licensee licenser licentiate liege liegeman lieutenant lifeguard
  lifer lifter liftman lighterman lightweight lilliputian limey limner limnologist limper linebacker lineman linendraper
  linesman lingerer linguist linkboy linkman linksman liquidator lisper listener literate lithographer lithomancer
  litigant litigator litterateur litterbug litterer liturgist liveryman loader loafer loather lobbyist lobsterback
  lobsterman locater locator lockkeeper lockman lockmaster locksmith locum lodger logger loggerhead logician logistician
  logomach logomachist lohan loiterer loner longbowman longer longshoreman looker loon looter lord loser loudmouth lout
  lovely lover lowbrow lowerclassman lowlife loyalist lubber luger lulu lumberman luminary lummox lumper lunatic luncher
  lunger lunkhead lurcher lurker lush lutanist lutenist luthier lutist lycanthrope lyricist lyrist macaroni mace
  macebearer macer machinator machinist macho macroeconomist macushla madam madame madcap madman madrigalist madwoman
  maenad maestro mafioso magdalen magician magistrate magnate magnifico magus maharaja maharajah maharanee maharani
  mahatma mahout maid maiden maidservant mailman maimer maintainer major majorette maker malacologist malahini
  malcontent malefactor malfeasant maligner malik malingerer maltman maltreater maltster mama mamma mammalogist manager
  manageress mandatary mandator mandatory maneuverer mangler maniac manicurist manipulator manoeuvrer manservant
  manslayer mantichora manticora manticore mantiger manumitter mapper marathoner marauder marcher marchioness margrave
  marine mariner marketer marksman marquess marquis married marshal marshall martinet martyr marveller mascot masker
  masochist mason masquer masquerader massager masseur masseuse mastermind masturbator matador matcher matchmaker mater
  materfamilias materialist mathematician matman matriarch matricide matriculate matrikin matrisib matron mauler maven
  maverick mavin mayor mayoress meanie meany measurer meatman mechanic mechanist medalist medallist meddler mediator
  mediatrix medico meeter megalomaniac melancholiac melancholic meliorist melter member memoriser memorizer memsahib
  mender mendicant menial mensch mensh mentioner mentor mercenary mercer merchandiser merchant mermaid merman merrymaker
  meshuggeneh meshuggener mesmerist mesmerizer mesomorph messenger messiah messmate mestiza mestizo metalhead
  metallurgist metalworker meteorologist metic metropolitan mezzo microbiologist microeconomist microscopist middleman
  middleweight midget midinette midshipman midwife migrant migrator mikado militant militarist militiaman milkmaid
  milkman milksop millenarian millenarist milliner millionaire millionairess millwright milord mime mimer mimic mimicker
  minder miner mineralogist mineworker miniaturist minimalist minion minister ministrant minor minstrel minter minx
  misanthrope misanthropist misbeliever miscreant miser misfit misleader misogamist misogynist miss missionary missioner
  missis missus missy mistress mixologist mnemonist moaner mobster mocker mod modeler modeller moderate moderationist
  modern modernist modiste molester moll mollycoddle mollycoddler mom momma mommy monarch monarchist monastic monetarist
  moneyer moneygrubber moneylender moneymaker moneyman monger mongoloid monitrice monk monochromat monogamist monogynist
  monolingual monologist monomaniac monopoliser monopolist monopolizer monotheist monster monstrosity mooch moocher
  moonlighter moonshiner mope mopper moppet moralist moron morosoph mortgagee mortgager mortgagor mortician mossback
  mother motile motorcyclist motorist motorman motormouth moujik mountaineer mountebank mounter mourner mover moviegoer
  muadhdhin muazzin muckraker mudslinger muezzin muggee mugger muggins mugwump mujahid mujik mujtihad muleteer mumbler
  mummer mummy muncher muralist murderee murderer murderess murmurer musclebuilder muscleman muser musher musician
  musicologist musketeer mutant mutation mutilator mutineer mutterer muttonhead muzhik muzjik muzzler mycologist
  mycophage mycophagist myope myrmidon mystic mythologist nabob nag nagger naif nailer namer namesake nan nanny nanus
  naprapath narc narcissist narcist nark narrator natator national nationalist native nativist natural naturalist
  naturist naturopath navigator navvy nawab naysayer nebbech nebbish necessitarian necker necromancer needer needlewoman
  needleworker negativist neglecter negotiant negotiator negotiatress negotiatrix neighbor neighbour neoclassicist
  neocon neoliberal neologist neonate nephew nepotist nerd nester netkeeper netminder neurasthenic neurobiologist
  neurolinguist neurologist neuroscientist neurosurgeon neurotic neutral neutralist newbie newborn newcomer newlywed
  newsagent newsboy newscaster newsdealer newsman newsmonger newspaperman newspaperwoman newsperson newsreader
  newsvendor newswoman newswriter nibbler niece niggard niggler nightbird nighthawk nightrider nihilist nincompoop ninja
  ninny nipper niqaabi nitpicker nob noble nobleman noblewoman nobody noctambulist nomad nominalist nominator nominee
  nonachiever nonagenarian nonattender nonbeliever noncandidate noncitizen noncom noncombatant noncompliant
  nonconformist nondescript nondrinker nondriver nonesuch nonmember nonpareil nonparticipant nonpartisan nonpartizan
  nonperson nonreader nonresident nonstarter nonsuch nonworker normaliser normalizer nosher notability notable notary
  noticer novelist novice novillero nudger nudist nudnick nudnik nullifier nullipara numen numerologist numismatist
  numskull nun nuncio nurse nurseling nursemaid nurser nurseryman nursling nutritionist nutter nymph nymphet nympho
  nympholept nymphomaniac oaf oarsman oarswoman objector oblate obliger oboist obscurantist observer obsessive
  obstetrician obstructionist occult occultist occupant occupier oceanaut oceanographer octogenarian oculist odalisque
  oddball odist oenologist oenophile offender offerer offeror officeholder officer official officiant offspring ogler
  ogre ogress oilman oldster oldtimer oligarch ombudsman omnivore onanist oncologist oneiromancer onlooker onomancer
  operagoer operative opponent opportunist opposer oppressor optician optimist optometrist orator orchestrator ordainer
  orderer orderly ordinand organist orientalist originator ornamentalist ornithologist orphan orthodontist orthoepist
  orthopaedist orthopedist orthoptist osculator osteologer osteologist osteopath osteopathist ostiarius ostiary ostler
  ostrich otologist ouster outcast outcaste outdoorsman outdoorswoman outfielder outgoer outlander outlaw outlier
  outpatient outrider outsider overachiever overcomer overlord overseer owner oyabun pacha pachuco pacificist pacifist
  packer packman packrat padder paddler padre padrone paederast paediatrician paedophile pagan pageboy pal paladin
  palatine paleographer paleographist paleontologist pallbearer palmist palmister palooka palsgrave pamperer pamphleteer
  pandar pander panderer panegyrist panelist panellist panhandler panjandrum pansexual pantheist pantomimer pantomimist
  pantryman pantywaist papa paparazzo paperboy paperer papoose pappa pappoose parachuter parachutist parader paragrapher
  paralegal paralytic paramedic paramedical paramour paranoiac paranoid paraplegic paratrooper pardner pardoner parent
  paretic pariah parishioner parlormaid parlourmaid parodist parolee parricide parson partaker participant partitionist
  partner partygoer parvenu pasha passenger passer passerby paster pastor patentee pater paterfamilias pathfinder
  pathologist patient patrial patriarch patrician patricide patrikin patriot patrioteer patrisib patroller patrolman
  patron patroness patronne patsy patternmaker patzer pauper pawer pawnbroker payee payer paymaster paynim peacemaker
  peacenik pearler peasant peculator pedagog pedagogue pedaler pedaller pedant peddler pederast pedestrian pediatrician
  pediatrist pedlar pedodontist pedophile peeper peer peeress peewee pendragon penetrator penitent penman penologist
  penpusher pensionary pensioner pentathlete peon perceiver percher percipient percussionist perfecter perfectionist
  performer perfumer peri perinatologist periodontist peripatetic perisher perjurer perpetrator persecutor personage
  perspirer persuader pervert peshmerga pessimist pesterer petitioner petter pettifogger phalangist phantasm phantasma
  phantom pharisee pharmacist pharmacologist philanderer philanthropist philatelist philhellene philhellenist philistine
  philologist philologue philomath philosopher philosophiser philosophizer phlebotomist phoner phonetician phoney
  phonologist phony photographer photometrician photometrist phrenologist physician physicist physiologist phytochemist
  phytologist pianist picador picker picknicker pickpocket picnicker pigman pigmy pilferer pilgrim pillager pillock pimp
  pinchgut pinko pioneer piper piranha pisser pistoleer pitchman pitman pixie placeholder placekicker placeman
  placeseeker plagiariser plagiarist plagiarizer plainsman plaintiff plaiter plantsman plasterer platelayer plater
  playactor playboy player playfellow playgoer playmaker playmate playwright pleader pleaser pleb plebe plebeian pledgee
  pledger plier plodder ploughboy ploughman ploughwright plowboy plower plowman plowwright plugger plumber plunderer
  pluralist plutocrat plyer podiatrist poet poetess poetiser poetizer poilu pointillist pointsman poisoner pol polack
  polemic polemicist polemist policeman policewoman policyholder politician politico pollster polluter poltergeist
  poltroon polyandrist polygamist polyglot polygynist polymath polytheist pom pommy pomologist ponce ponderer pontifex
  pontiff pooler pop pope popinjay populariser popularizer populist pornographer porter portraitist portrayer
  portwatcher poser poseur poseuse positivist posseman possessor postdiluvian postgraduate postilion postillion postman
  postmaster postmistress postponer postulant postulator posturer potboy potentate pothead potholer pothunter potman
  potter potterer poulterer poultryman powderer powerbroker practician practitioner praetor pragmatist prankster prater
  prattler preacher prebendary precentor preceptor predator predecessor predestinarian preemie preemptor prefect prelate
  premie premier prentice presbyope presbyter preschooler presenter presentist president pressman preteen preteenager
  pretender preterist pretor prevaricator prexy prey prickteaser priest priestess prig primate primigravida primipara
  primitive primogenitor primus prince princeling princess printmaker prior prioress prisoner private privateersman
  prizefighter pro probable probationer proconsul procrastinator proctologist proctor procurator procurer procuress
  prodigal prodigy producer prof professional professor profiteer profligate progenitor progeny prognosticator
  programmer prohibitionist projectionist prole proletarian promisee promiser promisor promoter promulgator proofreader
  propagandist propagator prophesier prophet prophetess propman proponent proposer propositus proprietor proprietress
  prosecutor proselyte prospector prosthetist prosthodontist prostitute protagonist protectionist protector protege
  protegee protester protozoologist provider provincial provisioner provocateur provoker provost prowler proxy prude
  psalmist psephologist pseud pseudo psychiatrist psychic psycho psychoanalyst psycholinguist psychologist
  psychoneurotic psychopath psychopomp psychotic pteridologist publican publiciser publicist publicizer puddler pudge
  puerpera pugilist puke puller pundit punk punster punter pupil puppeteer purchaser purist puritan purser pursued
  pursuer purveyor pushover pussycat putterer putz pygmy pyrographer pyromancer pyromaniac pythoness qadi quack
  quadripara quadriplegic quaestor quaffer quaker qualifier quarreler quarreller quarrier quarryman quarterback
  quartermaster querier quester questioner quibbler quidnunc quietist quin quintipara quisling quitter quizmaster
  quizzer quoter rabbi racialist racist racker racketeer raconteur radiobiologist radiochemist radiographer radiologist
  radiotherapist raftman raftsman ragamuffin ragpicker ragsorter raider railbird railroader railwayman raiser raja rajah
  rakehell rambler rancher ranee ranger rani ranker ranter raper rapist rappeller rapporteur rapscallion rascal
  ratepayer ratifier ratiocinator rationalist ratter raver ravisher reactionary reader realist reasoner rebel rebuker
  rebutter receptionist recidivist recipient recitalist reciter reckoner recluse reconciler recoverer recreant recruit
  recruiter rector recusant redact redactor redcap redcoat redeemer redhead redheader redneck reeler reenactor ref
  referee referral refiner refinisher reformist refugee refuter regent regicide registrant registrar regular
  reincarnation relative reliever religionist religious remunerator renegade renovator renter rentier repairer repairman
  repatriate reporter representative reproacher reprobate reprover republican requester rescuer researcher reservist
  resident resister respecter respondent responder restauranter restaurateur rester restorer retailer retaliator retard
  retiree retreatant reveler reveller revenant revenuer reverend reversioner reversionist reviewer reviser revisionist
  revivalist revolutionary revolutionist rewriter rhabdomancer rhetorician rheumatic rheumatologist rhymer rhymester
  ribald rider ridiculer rifleman righthander rightist ringer ringleader ringmaster rioter rip ripper ritualist rival
  roadhog roadman roamer roarer robber roc rogue roisterer rollerblader romantic romanticist roofer rookie roomer roomie
  roommate roomy rooter ropedancer ropemaker roper ropewalker rotter roue roughneck roughrider roundhead roundsman
  rouser roustabout rover rowdy rower royalist rubberneck rubbernecker rube ruffian ruiner ruminator rummy rumormonger
  rumourmonger rumrunner runt ruralist rusher rustic rustler saboteur sabra sachem sacrificer sacristan saddhu saddler
  sadhu sadist sadomasochist safebreaker safecracker sagamore sage sahib sailmaker saint salesgirl saleslady salesman
  salesperson saleswoman salter salutatorian saluter salvager salvor samurai sandbagger sandboy sandman sandwichman
  sangoma sannup sannyasi sannyasin sanyasi saphead sapper sartor satirist satrap satyr saunterer savage savant saver
  savior saviour sawbones sawyer saxist saxophonist scab scalawag scallywag scalper scammer scamp scandalmonger
  scapegoat scapegrace scaremonger scatterbrain scattergood scenarist sceneshifter sceptic schemer schizophrenic
  schlemiel schlep schlepper schlimazel schmo schmoozer schmuck schnook schnorrer scholar scholastic scholiast schoolboy
  schoolchild schoolfellow schoolfriend schoolgirl schoolman schoolmarm schoolmaster schoolmate schoolmistress
  schoolteacher scientist sciolist scion scoffer scofflaw scold scolder scorekeeper scorer scorner scoundrel scourer
  scourger scout scouter scoutmaster scrag scrapper scrawler screamer screecher screener screenwriter screwball
  screwballer scribbler scrimshanker scriptwriter scrivener scrooge scrounger scrutineer scrutiniser scrutinizer sculler
  scullion sculptor sculptress sculpturer seafarer seaman seamster seamstress searcher seasonal seasoner secessionist
  seconder sectarian sectarist sectary secular secularist secundigravida securer seducer seductress seedman seedsman
  seer segregate segregationist segregator seigneur seignior seismologist seizer selectman selectwoman seller
  semanticist semifinalist seminarian seminarist semiotician semipro sempstress senator sendee seneschal senior
  sensationalist sensitive sensualist sentimentalist sentinel sentry separationist separatist septuagenarian seraph serf
  sergeant sericulturist serjeant sermoniser sermonizer serologist servant serviceman servitor setter settler settlor
  sexagenarian sexist sexpot sexton shadower shaheed shaitan shaman shammer shamus shanghaier sharecropper shareholder
  shareowner sharer sharper sharpy shaytan shearer shedder sheepherder sheepman sheik sheika sheikh sheikha sheller
  shelver shepherd shepherdess sheriff sherlock shielder shill shingler shipbuilder shipmate shipowner shipper
  shipwright shirker shirtlifter shirtmaker shithead shitter shlemiel shlep shlepper shlimazel shmo shmuck shnook
  shnorrer shocker shoeblack shoemaker shogun shopkeeper shoplifter shopper shopwalker shortstop shouter shoveler
  shoveller shover showgirl showman shrew shrimp shrink shuffler shutterbug shylock shyster sib sibling sibyl sidekick
  sidesman sightreader sightseer signaler signaller signalman signatory signer signior signor signora signore signorina
  silenus silly silvan silversmith silverworker simperer simpleton singer sinner sipper sir sirdar sire sirrah sis sissy
  sister sitter skateboarder skater skeptic skier skinflint skinhead skinner skipper skirmisher skivvy skulker skycap
  skydiver slacker slanderer slapper slattern slaughterer slave slaveholder slaver slavey slayer sledder sleepwalker
  sleepyhead sleuth sleuthhound slider slinger slob slobberer sloganeer slogger slopseller slouch sloucher sloven
  slowcoach slowpoke slugabed sluggard slugger slumberer slut slyboots smallholder smarta smasher smiler smirker smith
  smoothie smoothy smotherer smuggler snacker snarer snatcher sneak sneerer sneezer sniffer sniffler sniper snitch
  snitcher sniveler sniveller snob snoop snooper snoot snorer snot snowboarder snuffler sobersides socialiser socialist
  socialite socializer sociobiologist sociolinguist sociologist sociopath sodalist sodbuster sodomist sodomite softie
  softy sojourner solderer soldier solicitor solitudinarian soloist solon solver sommelier somnambulist somniloquist son
  songster songstress songwriter sonneteer sonny soothsayer soph sophist sophisticate sophomore soprano sorcerer
  sorceress sorehead sorrower sot soubrette soul soundman souse southpaw sovereign sower spaceman spacewalker spammer
  sparer spastic specialiser specialist specializer specifier spectre speculator speechifier speechmaker speechwriter
  speeder speedskater spelaeologist speleologist spellbinder speller spelunker spender spendthrift spewer spindlelegs
  spindleshanks spinmeister spinster spirit spiritualist spitfire spitter spiv splitter spokesman spokesperson
  spokeswoman sponger sponsor spook sportscaster sportsman sportswoman sportswriter spotter spouse sprawler sprigger
  sprinter sprite sprog spurner spy spymaster squabbler squanderer squatter squaw squealer squinter squire squirmer
  squirt stabber stableboy stableman stacker staffer stagehand stager staggerer stainer stakeholder stalker stalwart
  stammerer standardiser standardizer stander starer starets stargazer starlet starveling statesman stateswoman
  stationer stationmaster statistician steady stealer steamfitter steelmaker steelman steelworker steeplejack steerer
  steersman stenographer stentor stepbrother stepchild stepdaughter stepfather stepmother stepparent stepsister stepson
  stevedore steward stewardess stickler stiff stifler stigmatic stigmatist stinkpot stinter stipendiary stippler
  stitcher stockbroker stockholder stockist stockjobber stockman stocktaker stoic stomper stonecutter stonemason stoner
  stonewaller stooge stoolie stoolpigeon stooper storekeeper storyteller stowaway strafer straggler stranger straphanger
  strapper strategian strategist strayer streaker streetwalker strider strikebreaker striper stripling striptease
  stripteaser striver strongman struggler strumpet student stuffer stumblebum stumbler stunner stupe stupid stutterer
  styler stylist stylite subaltern subcontractor subdeacon subdivider subduer subeditor subjectivist subjugator
  sublieutenant submariner submitter subnormal subordinate suborner subscriber subsidiary subsidiser subsidizer
  subsister suburbanite subversive subverter subvocaliser subvocalizer succeeder successor succorer succourer succuba
  succubus sucker suckling suer sufferer suffragan suffragette suffragist suggester suitor sultan summercater
  summercaters sunbather sundowner super supercargo supergrass superintendent superior supermarketeer supermarketer
  supermodel supermom supernatural supernumerary superordinate superstar supervisor supplanter suppliant supplicant
  supplier supremacist suprematist supremo surfboarder surfer surgeon surmounter surpriser surrealist surrenderer
  surrogate surveyor survivalist survivor suspect sustainer sutler swagger swaggerer swaggie swagman swain swami
  swashbuckler swayer swearer sweetheart sweetie swellhead swimmer swindler swineherd swinger switcher switchman
  swordsman swot sybarite sycophant syllogiser syllogist syllogizer sylph sylvan symboliser symbolist symbolizer
  sympathiser sympathizer symphonist symposiarch symposiast syncopator syndic syndicalist syndicator synonymist
  syntactician synthesist syphilitic systematiser systematist systematizer systemiser systemizer tablemate tackler
  tactician tagalong tagger tailback tailgater tailor taker talebearer taleteller talker tallyman tamer tantaliser
  tantalizer taoiseach tapper tapster tart taskmaster taskmistress taster tatterdemalion tattler tattletale taxer
  taxidermist taxidriver taximan taxman taxonomer taxonomist taxpayer tchotchkeleh teacher teammate teamster tearaway
  tease tec techie technician technocrat technologist technophile technophobe teen teenager teetotaler teetotalist
  teetotaller tekki telecaster telegrapher telegraphist teleologist telepathist telephoner telephonist televangelist
  teller telltale tellurian temp temporary temporiser temporizer tempter temptress tenant tenderfoot tenno tenorist
  tentmaker tergiversator termagant termer terminator terpsichorean territorial terrorist tertigravida testate testator
  testatrix testee testifier thane thatcher thaumaturge thaumaturgist theatergoer theatregoer theist theologian
  theologiser theologist theologizer theoretician theoriser theorist theorizer theosophist therapist thespian theurgy
  thief thinker thirster thoroughbred throttler throwback thrower throwster thug thunderbird thurifer thwarter tiddler
  tiger tightwad tike tiler timberman timeserver timpanist tinker tinkerer tinner tinsmith tinter tippler tipster tiro
  titan tither titterer toady toastmaster tobogganist toddler toff toiler toller tollgatherer tollkeeper tollman tomboy
  tomfool toolmaker toper torchbearer toreador torero tortfeasor torturer tosser totalitarian totemist toter totterer
  toucher tough toughie tourist tout touter tovarich tovarisch towhead towner townie townsman towny toxicologist tracker
  tracklayer trader tradesman traditionalist traducer trafficker tragedian tragedienne trailblazer trainbandsman
  trainbearer trainee trainman trainmaster traitor traitress tramper trampler transactor transalpine transcriber
  transexual transferee transferer transferor transferrer transgressor transient translator transmigrante transplanter
  transsexual transvestite trapper trapshooter traveler traveller traverser treasonist treasurer treater trekker
  trembler trencherman trespasser tribade tribesman tribologist tricker trickster trier trifler triggerman tritheist
  triumvir troglodyte troller trollop trombonist trooper troubadour troublemaker troubler troubleshooter trouper truant
  trucker truckler trudger truelove trumpeter trustbuster trustee truster trustor trusty tsar tsarina tsaritsa
  tubercular tugger turncoat turnkey turtler tutee tutor twaddler twat twerp twiddler twiner twirler twirp twit tycoon
  tyke tympanist typesetter typist typographer tyrant tyro tzar tzarina ultramontane ump umpire unbeliever uncle
  underachiever underboss underclassman underdog undergrad undergraduate underling underperformer undersecretary
  underseller understudy undertaker underwriter undesirable undine undoer unfastener unfortunate unicorn unicyclist
  unilateralist unionist unperson unraveler unraveller untier untouchable upbraider upholder upholsterer uprooter
  upsetter upstager upstart uranologist urchin urinator urologist user usher usherette usufructuary usurer usurper
  utiliser utilitarian utilizer utterer uxor uxoricide vacationer vacationist vaccinator vaccinee vacillator vagrant
  valedictorian valentine valet valetudinarian valuator valuer vamper vampire vandal vanisher vanquisher vaquero varlet
  varmint varnisher vassal vaticinator vaudevillian vaulter vaunter vegan vegetarian vendee vender vendor venerator
  venter ventriloquist venturer verbaliser verbalizer verger verifier vermin versifier vestal vestryman vestrywoman vet
  veteran veterinarian veterinary vexer vibist vibraphonist vicar vicegerent vicereine viceroy victim victimiser
  victimizer victor victualer victualler vigilante vilifier villager villain villainess villein vindicator vintager
  vintner violator violinist violist violoncellist virago virgin virologist virtuoso viscount viscountess visionary
  visitant visitor visualiser visualizer vitaliser vitalist vitalizer viticulturist vivisectionist vixen vizier
  vocaliser vocalist vocalizer vociferator voicer voluntary volunteer voluptuary vomiter votary voter vouchee voucher
  vower voyager voyeur vulcaniser vulcanizer vulgarian vulgariser vulgarizer wacko waddler waffler wagerer waggoner
  waggonwright wagoner wagonwright waif wailer wainwright waiter waitress waker wallah walloper wallpaperer wally
  waltzer wanderer wangler wanker wannabe wannabee wanter wanton warbler warden warder wardress warehouseman warehouser
  warlock warlord warmonger warner warrantee warranter warrantor warrener warrior washerman washerwoman washwoman
  wassailer waster wastrel watchdog watcher watchmaker watchman watercolorist watercolourist waterer waterman waver
  waverer wayfarer weakling wearer weasel weatherman weaver webmaster weeper weigher weightlifter weirdie weirdo weirdy
  weisenheimer welcher welcomer welder welsher wench wencher werewolf westerner wetnurse whacko whale wheedler wheeler
  wheelwright whiffer whiner whipper whippersnapper whisperer whistleblower whistler whittler whiz whizz wholesaler
  whore whoremaster whoremonger whoreson widow widower widowman wife wiggler wight wigmaker wildcatter wimp windbag
  windtalker winemaker wingback winger wingman winner wino wireman wirer wiretapper wiseacre wisenheimer witch
  withdrawer withholder withstander witness witnesser wittol wivern wiz wizard wolfman woman womaniser womanizer
  wonderer wonk woodcarver woodcutter woodman woodsman woodworker wooer woolgatherer woolsorter wordmonger wordsmith
  worker workfellow workingman workman workmate worldling worrier worrywart worshiper worshipper worthy wrangler wrester
  wrestler wretch wriggler wright writer wrongdoer wuss wyvern xylophonist yachtsman yachtswoman yahoo yakuza yanker
  yardbird yardie yardman yardmaster yawner yearling yearner yeller yenta yeoman yeti yielder yob yobbo yobo yodeller
  yogi yokel youngster younker youth yuppie zany zealot zombi zombie zoologist
in: >-
  abattoir abbey alcazar alehouse antechamber anteroom apadana apartment apiary arcade architecture areaway arroyo
  auberge aviary backwater backyard bagnio ballroom bar barn barrack barrelhouse barroom basilica bathhouse bathroom
  battlefield battleground bawdyhouse bay bayou bedchamber bedroom bedsit bedsitter bethel billabong binnacle bioscope
  bistro bivouac boardinghouse boardroom boathouse bordello boudoir brasserie brewpub briny brook brooklet brothel
  building bungalow burrow butchery buttery byre cab cabin caboose cafe cafeteria camp campground campsite campus canal
  cantonment canyon capitol caravansary caravanserai cardroom carport cascade casern casing casino castle catacomb
  cathedral cathouse cave cavity cellblock cemetery centerfield chalet chancellery chapel chapterhouse charterhouse
  chateau checkroom chophouse chuckhole churchyard cirque classroom clearing cloakroom cloister clubhouse clubroom
  coatroom cockpit coffeehouse common commons condo condominium confessional confluent conservatoire consulate convent
  cookhouse coop cornfield corridor corrie cottage couchette courthouse courtroom cove cowbarn cowhouse cowshed
  crankcase creche creek crematorium crematory cubby cubicle cuddy curtilage customhouse customshouse cwm cybercafe
  dacha dale darkroom deanery dell desert detox dig dinette dingle discotheque dispensary distributary divot doghouse
  dollhouse domiciliation dooryard dorm dormitory dosshouse draw dumpsite duomo duplex durbar dwelling eatery edifice
  embassy embayment encampment estaminet estuary fairground fairway farmhouse feedlot field fiord firebreak fireguard
  firetrap firth fishpond fjord flatlet fleabag fleapit flophouse flowerbed flume ford forecastle foyer friary funfair
  gangway garage garden gatehouse gazebo gearbox ginmill glade glasshouse glen gorge grainfield grassland graveyard
  greenhouse greenroom grill grillroom grot grotto guardroom guesthouse guestroom guildhall gulch gulf gully hall
  hallway hareem harem hayfield headroom headstream headway hencoop henhouse hermitage heronry hogan homeroom horsepond
  hospice hospital hostel hostelry hotel hothouse house houseroom housing hutment icehouse imaret infield infirmary
  inlet inn jakes john junkyard kennel kiosk kirk kitchen kitchenette laager lager lagoon laguna lagune lake lamasery
  lamphouse landfill latrine lav lavatory lawn lazaret lazarette lazaretto lebensraum leftfield ley library liman lobby
  loch locker lodging lodgings loo lough lowland lunchroom madhouse main maisonette maisonnette manor manse masjid
  meadow meetinghouse mere messuage midden midway millpond minefield minster monastery morgue mortuary mosque musjid
  narrow necropolis nullah nunnery nursery nuthouse oasis observatory ocean orangery orchard oubliette outbuilding
  outfield outhouse packinghouse paddy pagoda palace palaestra palestra pantry park parking parkland parlor parlour
  parsonage parterre passageway pasture pastureland penthouse pesthole pesthouse piazza pilothouse piste pit planetarium
  playroom plaza polynya pond poolroom posthouse pothole pothouse prairie premises presbytery priory privy pub radome
  railyard rapid rathskeller ravine rectory refectory resort restaurant restroom rightfield rill ringside rink river
  riverbed rivulet roadhouse rockery rookery room roomette rooms rotunda rough runnel sacristy salon saloon saltbox
  saltpan sanatarium sanatorium sandlot sandpit sanitarium sauna savanna savannah sawpit schoolhouse schoolroom
  schoolyard scrapheap scriptorium scullery sea seabed seating seats seedbed seraglio serail shallow shebeen shed short
  shrine sickbay sickroom sinkhole site skybox skyscraper slaughterhouse smokehouse snug snuggery soddy solarium
  speakeasy stable stabling stairwell stall stalls stateroom steakhouse steerage stillroom stockroom storeroom strait
  stream streambed streamlet strongroom stupa subdivision sudatorium summerhouse sunporch sunroom swale sweatbox
  synagogue tabernacle taphouse taproom tarn tavern teahouse tearoom teashop tee teepee temple tenement tepee terrain
  theater theatre tideway tiltyard tipi toilet tolbooth tollbooth tollhouse toolhouse toolshed tope topiary tract
  tributary triclinium trough tunnel underpass vale valley veld veldt vestibule vicarage villa volary wadi wallow
  wardroom warren washroom wasteyard watercourse waterfall waterway wheatfield wheelhouse whorehouse wickiup wigwam
  wikiup woodlet woodshed workroom wormhole yurt ziggurat zikkurat zikurat
at: >-
  acclivity aerodrome airdrome airfield airport airstrip alp anthill aquifer arboretum archive arete ascent atelier
  atoll backroom bakehouse bakery bakeshop ballet bank barbershop base bazaar bazar beach beehive ben berg berm bindery
  bluff bodega bonanza bookbindery bookshop bookstall bookstore boutique brae brawl brewery brickfield brickyard burial
  burlesque butte cabaret cakewalk caldera campaign cancan cannery canyonside cay ceilidh celebration central centrex
  ceremonial ceremony charcuterie choreography cliff cliffhanger climb coast cockfight colliery colorcast colourcast
  commemoration commissary concert confectionary contest corncrib coronation cotilion cotillion countinghouse crag
  crater creamery croft dairy decathlon declivity deli delta depositary depository depot diapir discounter discus
  distillery dive diving docudrama documentary dogfight doubleheader downhill downslope drome drugstore dune emplacement
  emporium enthronement enthronisation enthronization entombment escarpment esker facility factory farm farmplace fete
  fiesta film final firebase firehouse fishery floe folium follies foothill footrace foreland foreshore formal
  formalities formality formicary fort foundry freestyle funeral funrun garner garrison geyser glacier glassworks godown
  goldmine granary grange greenmarket grocery guardhouse guyot gym gymkhana gymnasium haberdashery hammock headland
  heliport highland hill hillock hillside histrionics hogback honkytonk hummock hurdles hurdling hymeneals hypermarket
  iceberg icecap incline induction infotainment inhumation initiation instalment interment investiture javelin jobcentre
  jolly juke knoll kopje koppie lab laboratory lakefront lakeshore lakeside landfall launderette ledge lido litoral
  littoral luau lumbermill lumberyard maar maildrop manufactory maquiladora mart massif matinee meet mesa metalworks
  microbrewery mill millinery molehill monocline mountain mountainside movie mukataa mull museum musical natatorium
  newsreel newsstand nightclub nightspot nuptials oceanfront office outlet outpouring pageantry patchboard patisserie
  pawnshop pentathlon performance pianism pic piedmont piggery piscary pizzeria plage plant plateau playoff plugboard
  plumbing postbox potlatch precipice prelim preliminary premiere prizefight prom promenade promontory quarterfinal race
  racecourse racetrack railhead ranch rave rededication reef refinery regatta rendering rendition repechage repertory
  repository rerun revue ridge ridgeline riverbank riverside ropewalk roundhouse sampler sandbank sandbar sands scarp
  scree seaboard seacoast seamount seashore seaside semi semifinal sepulture serial sheeprun sheepwalk shipyard shoal
  shop shore showstopper silents slalom sleepover slope slopshop smelter smeltery smithy souk spectacular spelldown
  station steelworks steep steeplechase stopper store storehouse studio substation supermarket sweatshop switchboard
  tableland talkie talus tannery telefilm telferage telpherage terminal tetralogy theatrical thriftshop tideland toon
  tournament tourney toyshop transportation travelog travelogue turnery upgrade uphill upland vaudeville velodrome
  versant vinery vineyard warehouse washhouse waterside wedding winery workplace works workshop zoo
doer: >-
  accumulator adapter adder agonist alleviator antagonist antique applier attache automaton backscratcher backstop
  bagger bard baritone basilisk baster beater bishop blocker bogey bogie bombshell booster bore boss bowler breaker
  broadcaster buff calculator camper carrier caster chachka changer chap chatelaine checker choker chum clapper client
  coach coaster cocotte cog collector comber comforter conductor controller conveyer conveyor corsair cottar cotter
  coxcomb crackerjack crank creep crimper crook cultivator cutter dandy deadeye deadhead decoder decoy derelict
  developer digger diner distributer distributor divider doormat dowser dragger driver dummy edger ejector energiser
  energizer ensign excavator expectorator extra fastener fighter figurehead finder finisher fixer flack flak flasher
  florist fumigator gasbag gillie god goffer goldbrick golem governor graduate grappler greybeard guard guest guide guy
  hack hammerhead hanger harvester hob hood host hulk hunter improver incendiary ironmonger irregular jimdandy jimhickey
  jock joker juicer jumper kachina khan king kingpin knave kneeler knight knocker lame leader lifesaver lister loaner
  lookout lounger lumberjack mailer mainstay man manakin manikin mannequin mannikin mantrap maroon marquise masher
  master mate miller monitor mufti muller mute narcoleptic nonsmoker obstructer obstructor oiler oracle ordinary
  organiser organizer outfitter overnighter pacifier painter parer partisan partizan peacekeeper peeler picket pilot
  pinhead pirate pitcher pivot planner planter plotter plunger poacher powerhouse predictor preserver printer privateer
  prompter pruner puncher pusher putter quad quarry racer rake rapper reaper reformer rep repeater rigger riser riveter
  rivetter rocker romper rounder router ruler runner sailor scanner scrambler scratcher screw scribe scrubber secretary
  seeder seeker selector sender server shaker shaper sharpie sharpshooter shaver shifter siren sketcher skidder skimmer
  skunk slammer slasher sleeper slicer smoker snapper snorter sorter spanker speaker spearhead spectator sphinx spiller
  spinner splicer spoiler spouter sprayer squawker stamper standee steamroller stemmer stepper stinker stirrer stoker
  straight strawman striker stringer stroller stud subtracter superman supporter suppresser suppressor sweeper
  synthesiser synthesizer tacker tackle tchotchke teaser tester thruster tilter timekeeper tipper toaster tobacconist
  topper tormenter tormentor torpedo tourer tracer trailer trainer tramp transmitter trawler trencher tribune trimmer
  troll tsatske tshatshke tucker tumbler tuner turncock turner twin vamp viewer voider walker ward washer weeder
  weekender whaler whirler winder winker wiper wrecker
act: >-
  aah abacinate abandon abate abbreviate abdicate abduce abduct abet abjure ablactate ablate abnegate abolish abort
  abrade abrase abridge abrogate abscise abscond abseil absent absolve absorb absquatulate abstain abuse abut aby abye
  accede accelerate accent accentuate access accession acclaim acclimate acclimatise acclimatize accomplish accost
  accouter accoutre accredit accrete accrue acculturate accumulate accurse accuse accustom ace acetify acetylate
  acetylise acetylize ache achieve achromatise achromatize acidify acidulate acknowledge acquaint acquiesce acquire
  acquit act action activate actualise actualize actuate acuminate adapt add addict address adduce adduct adjoin adjourn
  adjudge adjudicate adjure adjust admeasure administer administrate admit admix admonish adolesce adopt adorn adsorb
  adulate adulterate adumbrate advance advantage advect adventure advert advertise advertize advise advocate aerate
  aerify aerosolise aerosolize aestivate affect affiance affiliate affix afford afforest affranchise affront age
  agglomerate agglutinate aggrade aggrandise aggrandize aggravate aggress aggrieve aggroup agitate agree aid ail aim air
  airbrush airfreight airlift airmail airt alchemise alchemize alcoholise alcoholize alert alibi alien alight align
  aliment aline alkalify alkalinise alkalinize alkalise alkalize allege alleviate alligator alliterate allocate allot
  allow allowance alloy allude allure ally alphabetise alphabetize alter altercate alternate aluminise aluminize
  amalgamate amass amble ambulate ambuscade ambush ameliorate amend amerce ammoniate ammonify amnesty amortise amortize
  amplify amputate amuse anaesthetise anaesthetize anastomose anathematise anathematize anathemise anathemize anatomise
  anatomize anchor ancylose anele anesthetise anesthetize angle anglicise anglicize angulate animadvert animalise
  animalize animise animize ankylose anneal annex annihilate annotate announce annul annunciate anodise anodize answer
  antagonise ante anthologise anthologize antic antiquate antique antisepticize aphorise aphorize apologise apologize
  apostatise apostatize apostrophise apostrophize apparel appeal appear append apperceive applaud applique apply appoint
  apportion appose apprise apprize approach approbate approve aquaplane aquatint arbitrage arbitrate arborise arborize
  arc arch archaise archaize archive argue argufy arm armor armour aromatise aromatize arraign arrange array arrest
  arrive arrogate arterialise arterialize article articulate ascend ascertain ash ask asperse asphalt asphyxiate
  aspirate assail assassinate assault assemble assent assert asseverate assibilate assign assist assoil assort assure
  asterisk astringe astrogate atomise atomize atone atrophy attach attack attain attaint attemper attempt attenuate
  attest attire attitudinise attitudinize attract attune auction auctioneer audition augment augur aurify auscultate
  auspicate author authorise authorize autoclave autograph automate automatise automatize automobile autopsy autotomise
  autotomize avail avalanche avenge aver avert avianise avianize aviate avoid avouch avow avulse awake awaken award axe
  azure baa babbitt babble baby back backbite backcross backdate backfire background backhand backlash backlog backpack
  backpedal backscatter backslap backslide backspace backstitch backstop backstroke backtrack bacterise bacterize badge
  badmouth bag bail bait bake bald bale balk ball ballast balloon ballot ballyhoo bamboozle ban band bandage bandy bang
  banish bank bankroll bankrupt banquet banter baptise baptize bar barb barbarise barbarize barbecue barbeque barber
  bard barde bare barf bargain barge bark barnstorm baronetise baronetize barrage barrel barricade barricado barter bash
  basify basset bastardise bastardize baste bastinado bat batch bate batfowl bath bathe batik batten batter battle baulk
  bawl bay bayonet beach beacon beak beam bean beat beautify beaver bebop becalm bechance becharm beckon becloud become
  bed bedamn bedaub bedaze bedazzle bedeck bedew bedhop bedight bedim bedizen bedraggle beef beep beeswax befall befog
  befool befoul befriend beg beget begild begin begrime beguile behave behead behold bejewel belabor belabour belay
  belch belittle bell bellow belly bellyache bellylaugh belong belt bemire bemoan bemock bench bend benday benefact
  benefice beneficiate benefit benficiate benumb beplaster bequeath berate bereave berry berth beseech beshrew besiege
  besmear besmirch besot bespangle bespatter bespeak bespeckle bespot besprinkle best bestialise bestialize bestir
  bestow bestrew bestride bet bethink betide betoken betray betroth better bevel bewail bewhisker bewray bias bib bicker
  bicycle bid biff bight bike bilge bilk bill billow bin bind binge biodegrade birch bird birdie birdlime birdnest
  birdwatch birl birle birr birth bisect bitch bite bitt bitter bituminise bituminize blab blabber black blackball
  blackberry blacken blackguard blackjack blacklead blackleg blacklist blackmail blacktop blackwash blame blanch
  blandish blank blanket blare blarney blaspheme blast blat blate blather blazon bleach blear bleat bleed bleep blemish
  blench blend bless blether blind blindfold blindside blink blinker blister blither blitz blitzkrieg bloat blob block
  blockade blog blood bloody bloom blossom blot blotch bloviate blow blub blubber bludgeon blue blueprint bluff blunder
  blunt blur blurt blush board boast boat bob bobble bobsled bode bodge bodypaint bog bogey boggle boil boldface bollix
  bollocks bolshevise bolshevize bolster bolt bomb bombard bombilate bombinate bombproof bond bonderise bonderize bong
  bonnet boo boob boogie boom boomerang boondoggle boost boot bootleg bootlick bootstrap booze bop border borrow bosom
  boss botch bother bottle bottlefeed bottleneck bottom bounce bound bourgeon bouse bow bowdlerise bowdlerize bower bowl
  bowse box boycott brabble brachiate bracket brad brag braid brail braille brain brainwash braise brake branch brand
  brandish brandmark brattice brattle bravo brawl bray braze brazen breach bread break breakfast bream breastfeed
  breaststroke breathalyse breathalyze breathe brecciate breed brevet brew bribe brief brigade brighten brine bring
  brisk brisken broach broadcast broaden broadside brocade broider broil broker bromate brominate bronze brooch broom
  brown browse bruise bruit brunch brush brutalise brutalize bubble buck bucket buckle buckram bud budge buff buffer
  buffet bugger bugle build bulge bulk bull bulldog bulldoze bulletin bulletproof bullshit bulwark bum bumble bump bunch
  bunco bundle bung bungle bunk bunker bunt buoy bur burble burden burgeon burglarise burglarize burgle burke burl
  burlesque burn burnish burp burr burrow burst burthen bury bus bush bushel bushwhack busk buss bust bustle busy
  butcher butt butter butterfly button buttonhole buttress buttweld butylate buy buzz bypass cab cabbage cabin cable
  cache cachinnate cackel cackle caddie caddy cadge cage cajole cake cakewalk calcify calcimine calcine calender
  calibrate calk call calligraph callous callus calumniate calve camber camouflage campaign camphorate can canal
  canalise canalize cancel candle candy cane canker cannibalise cannibalize cannon cannonade cannulate cannulise
  cannulize canoe canonise canonize canoodle canopy cant canter cantillate canulate canvas canvass capacitate caparison
  caper capitalise capitalize capitulate caponise caponize capriole capsize capsulate capsule capsulise capsulize
  captain caption capture caracole caramelise caramelize caravan carbonise carbonize carboxylate carburet carburise
  carburize card careen career caress caricature carjack carmine carnalise carnalize carnify carol carom carouse carp
  carpenter carry cart cartoon cartwheel carve cascade case caseate cash cashier casket cast castigate castle castrate
  cat catabolise catabolize catalog catalyse catalyze catapult catcall catechise catechize catenate catenulate cater
  caterwaul cathect catheterise catheterize catholicise catholicize catnap caucus caulk cause causeway cauterise
  cauterize caution cave cavern cavil cavort caw cede celebrate cement cense censor censure census centralise centralize
  centre centrifugate centrifuge cere certificate certify chafe chaff chaffer chain chair chairman chalk challenge
  chamfer champ champion chance chandelle change channel channelise channelize chant chap chaperon chaperone character
  characterize charcoal charge chariot charter chase chasse chasten chastise chat chatter chauffeur chaw cheapen cheat
  checker checkmate checkrow cheek cheep cheerlead chemisorb cheque chequer chew chicane chickenfight chide childproof
  chime chin chine chink chip chirk chiromance chirp chirr chirrup chisel chitchat chitter chlorinate chloroform chock
  choir choke chomp chondrify chop chord choreograph chortle chorus chouse christen chrome chronicle chronologise
  chronologize chuck chuckle chuff chug chunk church churn churr chute cicatrise cicatrize cinch cinematise cinematize
  cipher circle circuit circularise circularize circulate circumambulate circumcise circumfuse circumnavigate
  circumscribe circumvallate circumvent circumvolve cite citify citrate civilise civilize clabber clack claim clam
  clamber clamor clamour clamp clang clangor clangour clank clap clapboard clapperclaw claret clarify clarion clash
  clasp classicise classicize clatter claver claw claxon clean cleanse clear cleat cleave clench clerk clew click climax
  climb clinch cling clink clinker clip clitter cloak clobber clock clog clomp clone clop close closet closure clot
  clothe cloture clout clown cloy club cluck clue clump clunk cluster clutch clutter coach coact coagulate coalesce
  coapt coarsen coast coat coax cobble cobblestone cocainise cocainize cock cocker cockle cocoon cod coddle code codify
  coeducate coerce coffin cog coggle cohere coif coiffe coiffure coil coin coinsure coke coldcock coldwork collaborate
  collapse collar collateralize collect collectivise collectivize collimate collogue colly colonise colonize color
  colorcast colorise colorize colour colourise colourize comb combat come comfit command commandeer commence commend
  comment commentate commercialise commercialize comminate commingle comminute commission commit commix communalise
  communalize commune communicate communise communize commutate commute compact compart compel compere compete compile
  complain complement complete complexify complexion complicate compliment comply comport compost compound compress
  compromise computerise computerize con concatenate conceal concede conceive concentrate conceptualise conceptualize
  concert concertina concertise concertize concoct concrete concretise concur concuss condemn condense condescend
  condition condone conduce conduct cone confab confabulate confect confection confederate confer confess confide
  configure confine confiscate conflate confront conga conge congeal congee congest conglobate conglobe conglomerate
  conglutinate congratulate congregate conjoin conjugate conjure conk conn connect connive connote conquer conscript
  consecrate consent consign consociate consolidate consonate consort constipate constrain constrict constringe
  construct consult consume consummate contact containerise containerize contaminate contemplate contend content contest
  contort contour contract contradance contraindicate contravene contredanse contribute contrive control controvert
  contuse convalesce convect convene converse convert convey convict convince convoke convolute convolve convoy convulse
  coo cook cool cooper cooperate coordinate cop cope copolymerise copolymerize copper copulate copy copyright coquet
  coquette corbel cord corduroy core cork corkscrew corn corner cornice coronate corrade corral correct corrode
  corrugate corrupt corset cosh cosign cosponsor cosset costume couch cough counsel count countenance counter counteract
  counterattack counterchange countercheck counterclaim counterfeit countermand countermarch countermine countersign
  countersink counterstrike couple course court covenant cover cower cowhide cowl cox cozen crab crack crackle cradle
  craft cram cramp cranch crane crank crap crape crash crate craunch crave crawfish crawl crayon creak cream crease
  create creep cremate crenel crenelate crenellate creolize creosote crepe crepitate crescendo crew crib crick cricket
  criminalise criminalize criminate crimp crimson cringe crinkle cripple crisp crispen crisscross criticise criticize
  critique croak crochet crock cronk crook croon crop croquet cross crossbreed crosscut crosshatch crossruff crouch crow
  crowd crown crucify cruise crumb crumble crump crumple crunch crusade crush crust cry crystallize cub cuckold cuckoo
  cuddle cudgel cue cuff cull culminate cultivate culture cumber cumulate cup curb curdle cure curl curry currycomb
  curse curtail curtain curtsey curtsy curve curvet cushion cuss customise customize cut cutinize cybernate cycle
  cyclostyle cypher dab dabble dado dally dam damage damascene damn damp dampen dance dandify dapple dare darken darn
  dart dash date daub dawdle daydream daze dazzle deaccession deactivate deaden deaerate deaf deafen deal deaminate
  deaminize debar debark debase debauch debilitate debit debone debouch debrief debug debunk debut decaffeinate
  decalcify decamp decant decapitate decarbonate decarbonise decarbonize decarboxylate decarburise decarburize decay
  decease deceive decelerate decentralise decentralize decerebrate decertify dechlorinate decimalise decimalize decimate
  decipher declaim declare declassify declaw decline declutch decoct decode decoke decollate decolonise decolonize
  decolor decolorise decolorize decolour decolourise decolourize decommission decompose decompress deconcentrate
  deconsecrate deconstruct decontaminate decontrol decorate decorticate decouple decoy decrease decree decrepitate
  decrescendo decriminalise decriminalize decry decrypt decussate dedicate deepen deface defalcate defame defang defat
  default defeat defecate defect defeminise defeminize defend defenestrate defervesce defibrillate defibrinate defile
  deflate deflect deflower defog defoliate deforest deform defraud defray defrock defrost defuse degas degauss
  degenerate deglaze deglycerolise deglycerolize degrade degrease degust dehisce dehorn dehumidify dehydrate
  dehydrogenate deice deign deionize delay delegate delete deliberate deliquesce delist deliver delocalize delouse
  delude deluge delve demagnetise demagnetize demand demasculinise demasculinize dematerialise dematerialize
  demilitarise demilitarize demineralise demineralize demise demist demo demob demobilise demobilize democratise
  democratize demodulate demolish demonetise demonetize demonise demonize demonstrate demoralise demoralize demote
  demulsify demur demyelinate demystify demythologise demythologize denationalise denationalize denaturalise
  denaturalize denature denazify denigrate denitrify denominate denote denounce dent denudate denude deny deodorise
  deodorize deodourise deoxidise deoxidize deoxygenate depart depersonalise depersonalize depict depilate deplane
  deplete deplore deploy deplumate deplume depolarise depolarize depone depopulate deport depose deposit deprave
  deprecate depreciate depressurise depressurize deprive depute deputise deputize deracinate derail derate derecognise
  derecognize deregulate derequisition derestrict deride derogate desacralize desalinate desalinise desalinize desalt
  descale descant descend describe descry desecrate desegregate desensitise desensitize desex desexualise desexualize
  desiccate design designate desist desorb despatch despoil desquamate destabilise destabilize destain destalinise
  destalinize destine destress destroy destruct desulfurize desulphurize desynchronise desynchronize detach detail
  detain detect deter deterge deteriorate determine dethaw dethrone detick detonate detour detox detoxicate detoxify
  detract detrain detransitivise detransitivize detribalise detribalize detusk devaluate devalue devastate devein
  develop deviate devilise devilize devise devitalise devitalize devitrify devoice devolve devote devour diabolise
  diabolize diagonalise diagonalize diagram dial dialyse dialyze diazotize dibble dice dicker dictate didder diddle die
  diet diffract diffuse dig digest digitalise digitalize digitise digitize dignify digress dike dilapidate dilate dilute
  dim dimension diminish dimple din dine ding dingdong dinge dip diphthongise diphthongize direct dirty disable disabuse
  disadvantage disafforest disagree disallow disambiguate disappear disarm disarrange disarray disarticulate disassemble
  disassociate disavow disband disbar disbud disburden disburse discard discase discern discerp discharge discipline
  disclaim disclose disco discolor discolorise discolorize discolour discolourise discommode disconnect discount
  discourage discourse discover discuss disembark disembarrass disembody disembowel disenable disencumber disenfranchise
  disengage disentangle disestablish disfavor disfavour disfigure disforest disfranchise disgorge disgrace disguise
  disgust dish disharmonize dishevel dishonor dishonour disincarnate disinfect disinfest disinherit disintegrate
  disinter disinvest disjoin disjoint disk dislocate dislodge dismantle dismember dismiss dismount disobey disoblige
  disorganise disorganize disorient disorientate disown disparage dispatch dispel dispense disperse displace display
  displume disport dispose dispossess dispread dispute disqualify disregard disrespect disrobe disrupt diss dissect
  dissemble disseminate dissent dissertate dissever dissimilate dissimulate dissipate dissociate dissolve dissonate
  dissuade distemper distend distil distill distort distrain distress distribute district disunify disunite ditch ditto
  divagate dive diverge diversify divert divest divide divine divorce divulge dizen dizzy dock docket doctor document
  dodder dodge doff dog dogfight dogmatise dogmatize dogsled domesticate domesticise domesticize don donate dong doodle
  doom dope dose doss double douche dower down download downplay downsize doze draft drag draggle dragoon drain
  dramatise dramatize drape draught draw drawl dream dredge dress dribble drift drill drink drip drive drivel drone
  droop drop dropforge dropkick drown drowse drub drudge drug drum dry drydock dub duck duel dulcify dulcorate dull
  dummy dump dung dunk dupe duplex duplicate dusk dust dwindle dye dyke dynamise dynamite dynamize eagle earn earth ease
  eat eavesdrop ebb ebonise ebonize echo economise economize eddy edge edify edit editorialise editorialize educate
  educe edulcorate efface effect effectuate effeminise effeminize effervesce effloresce effuse egest egg egotrip egress
  ejaculate eject elaborate elapse elbow elect electioneer electrocute electroplate elegise elegize elevate eliminate
  elocute elongate elope elucidate elude elute emaciate email emanate emancipate emasculate embalm embargo embark
  embattle embed embellish embezzle emblazon emboss embower embrangle embrittle embrocate embroider embrown emcee emend
  emerge emigrate emit empale empanel emphasise emphasize emplace emplane employ empower empty empurple emulsify enable
  enact enamel encapsulate encase enchain encipher encircle enclose enclothe encode encore encounter encourage encrimson
  encroach encrust encrypt encumber endeavor endeavour endorse endow endue energise energize enervate enfeeble enfeoff
  enfold enforce enfranchise engage engender engild englut engorge engraft engrave enhance enjoin enlace enlarge
  enlighten enlist enmesh ennoble enounce enplane enquire enrich enrobe enrol enroll ensconce enshrine enshroud ensile
  ensky enslave ensnare ensnarl ensure enter entertain enthrone entice entitle entomb entrain entrap entreat entrench
  entrust entwine enucleate enumerate enunciate envelop environ envisage envision enwrap epilate epoxy equalise equalize
  equilibrate equip equivocate eradicate erase erect erode eroticize eruct erupt escalade escalate escallop escape
  eschew escort espouse espy essay establish esterify estivate estrange etch eternalise eternalize eternise etherealize
  etherialise etherify etherise etherize etiolate etymologise etymologize eulogise eulogize euphemise euphemize evacuate
  evade evanesce evangelise evangelize evaporate even evert evict evidence evince eviscerate evolve exacerbate exact
  exaggerate exalt excavate except exchange excise exclaim excogitate excommunicate excoriate excrete exculpate excuse
  execute exempt exenterate exercise exert exfoliate exhale exhaust exhort exhume exile exit exonerate exorcise exorcize
  expand expatiate expatriate expectorate expedite expel expend expense experience experiment expiate explain explicate
  explode exploit export expose exposit expostulate expound express expropriate expunge expurgate exsert exsiccate
  extemporise extemporize extend extenuate exteriorise exteriorize exterminate extinguish extirpate extol extort extract
  extradite extrapolate extravasate extricate extrude exuberate exudate exude exuviate eye eyeball eyewitness fabricate
  face facilitate facsimile fade fag faggot fagot fail faint fair fake falcon fall falsify familiarise familiarize
  famish fan fancify fancy fantasise fantasize fantasy farce farm farrow fart fashion fast fasten fat fate father
  fatigue fatten fault favor favour fawn fax feast feather featherbed fecundate federalise federalize federate fee feed
  feign feint felicitate fell fellate felt feminise feminize fence fend ferret ferry fertilise fertilize fester
  festinate festoon fetch fete fetishize fetter fettle feud feudalize fib fibrillate fictionalise fictionalize fiddle
  fidget field fight filch file filet filibuster filigree fill fillet film filter filtrate fin finagle finalise finalize
  finance financier find fine finedraw finger fingerprint fingerspell finish fink fire firebomb fireproof firm fish
  fishtail fissure fistfight fix fixate fizz flag flagellate flail flake flambe flap flash flatten flatter flaunt flavor
  flavour flaw flay fleck fledge flee fleece fleer fleet flense flesh flex flick flicker flight flinch fling flip flirt
  flit flitter float flock flog flood floodlight flop floss flounce flounder flour flourish flout flow flower flub
  fluctuate fluff flump flunk fluoresce fluoridate fluoridise fluoridize flurry flush flute flutter flux fly flyfish
  foal foam fob fodder fog foist fold foliate follow foment fondle fool foolproof foot footnote footslog forage foray
  forbid force ford forearm forebode forecast foreclose foredate foredoom forefend foregather foreground foreshadow
  foreshorten foreshow forest forestall foreswear foretell forewarn forfeit forfend forgather forge forgive forgo fork
  form formalise formalize format formicate formularise formularize formulate fornicate forswear fort fortify forward
  fossilise fossilize foster foul found founder fowl fox foxhunt foxtrot fractionate fracture fragment fragmentise
  fragmentize frame franchise frank frap fraternise fraternize fray frazzle freckle free freelance freeload freeze
  freight frequent fresco freshen fress fricassee fringe frisk fritter frivol frizz frizzle frock frog frogmarch frolic
  frost froth frown fructify fruit frustrate fuddle fudge fuel fulfil fulfill full fullback fulminate fumble fumigate
  function fund fundraise funk funnel furbish furcate furl furlough furnish furrow further fuse fusillade fustigate gab
  gabble gad gag gage gaggle gain gainsay gall gallivant gallop galumph gamble gambol game gang gangrene gaol gap gape
  garage garb garble garden gargle garland garment garner garnish garnishee garotte garrison garrote garrotte garter gas
  gasconade gash gasify gasp gate gather gauffer gawk gawp gaze gazette gazump gear gee gel gelatinise gelatinize geld
  geminate general generalise generalize generate gentrify genuflect germinate gerrymander gestate gesticulate gesture
  get geyser ghettoise ghettoize ghost ghostwrite gibber gibbet gift giggle gild gimp gin ginger gip gird girdle girth
  give glaciate glamorise glamour glamourize glance glare glass glaze gleam glean glide glimmer glimpse glint glissade
  glisten glitter gloat globalise globalize glom glorify glory gloss glow glower glue glug glut gluttonise gluttonize
  glycerolise glycerolize gnarl gnash gnaw gobble goffer goggle goldbrick goldplate golf gong goof goofproof goose gore
  gorge gormandise gormandize gossip gouge gourmandize govern gown grab grace gradate graduate graft grain grandstand
  grant granulate graph grapple grasp grass grate grave gray graze grease green greet grey griddle grill grimace grime
  grin grind grip gripe grit groak groan groin groom groove grope gross grouch ground grouse grout grovel grow growl
  grub grubstake grumble grunt guarantee guard guesstimate guffaw guggle guide guillotine gull gulp gum gun gurgle gush
  gut guttle guy guzzle gybe gyp gyrate habilitate habit habituate hack hackle haggle hail hale halloo hallow
  hallucinate halt halter ham hammer hamper hand handbuild handcolor handcolour handcraft handcuff handicap handle
  handstamp handwash handwrite hang hap happen harangue harbinger harden hare hark harken harlequin harm harness harp
  harpoon harrow harshen harvest hash hasp hasten hat hatch hatchel haul haunt have haw hawk hay hazard head headbutt
  headline headquarter heal heap hear hearken heat heave heckle hectograph hedge hedgehop heed heel heft heighten heist
  heliograph helm help hem hemagglutinate hemorrhage hemstitch henna herald herd heterodyne hew hex hibachi hibernate
  hiccough hiccup hide hie higgle highjack highlight hightail hijack hike hill hinder hinge hint hire hiss hit hitch
  hitchhike hive hoard hoax hob hobble hobnail hobnob hock hoe hog hoist hole holler hollo hollow holystone home homer
  homestead homogenise homogenize homologise hone honey honeycomb honk honor honour hood hoodwink hook hoop hoot hoover
  hop hopple horn hornswoggle horripilate horse horseshoe horsewhip hose hospitalise hospitalize host hotfoot hound
  houseclean howl huckster huddle hue huff hug hull hum humbug humidify humify humor humour hump hunch hunger hunker
  hunt hurdle hurl hurrah hurry hurt hurtle husband hush husk hustle hybridise hybridize hydrate hydrogenate hydrolise
  hydrolize hydrolyse hydrolyze hydroplane hygienise hygienize hymn hype hyperbolise hyperbolize hyperextend hypertrophy
  hyperventilate hyphen hyphenate hypnotise hypnotize hypothecate ice ideate idle ignore illegalise illegalize illume
  illuminate illumine illustrate image imagine imbed imbibe imbrue imbue imitate immaterialise immaterialize immerse
  immigrate immingle immix immobilise immobilize immolate immunise immunize immure impact impair impale impanel impart
  impeach impede impel impersonate impinge implant implement implode implore imply import importune impose impound
  impoverish imprecate impregnate imprint imprison improve improvise improvize impugn inactivate inaugurate incandesce
  incapacitate incarcerate incarnadine incarnate incase incense inch incinerate incise incite inclose incommode
  inconvenience incorporate increase incrust incubate incurvate indemnify indent indenture index indicate indict indite
  indorse induce induct indue indulge indurate industrialise industrialize infect infest infiltrate infix inflame
  inflate inflect inflict influence inform infract infringe infuscate ingeminate ingest ingraft ingrain ingurgitate
  inhale inherit inhibit inhume initial initiate inject injure ink inlay inmarry innervate innovate inoculate inosculate
  input inquire inscribe inseminate insert inset insinuate insist insolate inspan inspect inspirit inspissate instal
  install instance instantiate instigate instil instill institute instruct instrument instrumentate insufflate insulate
  insult integrate intensify inter interact interbreed intercalate intercede intercept interchange interdict interfere
  interject interlace interlard interleave interlock interlope interlude intermarry intermediate intermingle intermit
  intermix intern interpellate interpenetrate interpose interrogate interrupt intersect intersperse interstratify
  intertwine intervene interview interweave intimate intonate intone intransitivise intransitivize intrench introduce
  introject intromit introvert intrude intrust intubate intumesce intussuscept inunct inundate inure invade invaginate
  invalid invalidate inveigh inveigle invent inventory invert invest investigate invigilate invoice invoke inweave
  iodinate iodise iodize ionate ionise ionize iron irradiate irrigate irrupt isolate isomerise isomerize issue italicise
  italicize itch itemise itemize iterate itinerate jab jabber jack jacket jackknife jacklight jackrabbit jactitate jade
  jag jail jam jampack jangle japan jaundice jaunt jaw jawbone jaywalk jazz jeer jell jellify jelly jerk jest jet
  jettison jewel jib jig jiggle jimmy jingle jinx jitterbug jive job jockey joggle join joke jollify jolly jolt josh
  jostle jot jounce journey joust joyride jubilate judder jug juggle julienne jump jumpstart junk junket junketeer
  justify juxtapose kayak kayo keel kennel keratinise keratinize kern keynote kibbitz kibitz kibosh kick kid kidnap kill
  kink kip kiss kit kite kitten knap knead kneecap kneel knell knife knight knit knock knot knuckle kotow kowtow kvetch
  label labialise labialize labor labour lace lacerate lacquer lactate ladder lade laden ladle lag laicise laicize lam
  lamb lambast lambaste lame laminate lampoon lance land landscape languish lapidate lapidify lapse lard lark larrup
  lash lasso latch lateralize lather latinise latinize laud laugh launch launder lave lavish lay layer laze leach lead
  leaf league leak lean leap leapfrog lease leash leather leave leaven lecture leech leer legalise legalize legislate
  legitimate legitimatise legitimatize legitimise legitimize lend lengthen lessen let letter levant level lever leverage
  levitate levy lexicalise lexicalize liaise libel liberalise liberalize liberate licence license lick lifehack lift
  ligate light lighter lignify lilt limber lime limit limn limp linearise linearize lionise lionize lipstick liquidate
  liquidise liquidize liquify lisp list listen lithograph litigate liven load loan lob lobby locate lock locomote loft
  log logroll lollop look loop loose loosen loot lop lope lord lose lot louden lounge lour low lower lube lucubrate luff
  lug luge lumber lump lunch lunge lurch lure lust lustrate luxate luxuriate lynch lyophilise lyophilize lyric
  lysogenize macadamise macadamize macerate machicolate machinate machine macrame maculate madder madrigal magnetise
  magnetize magnify mail maim mainline make maledict malfunction malign malinger malnourish malt maltreat malversate
  mambo man manacle manage mandate manducate maneuver mangle manhandle manicure manifest manifold manipulate manoeuver
  manoeuvre mantle manufacture manumit manure map mar maraud marble marbleise marbleize marcel march marginalise
  marginalize marinade marinate mark market maroon marry marshal martyr martyrise martyrize marvel masculinise
  masculinize mash mask masquerade mass massacre massage masticate masturbate mat mate materialise materialize
  matriculate matte maturate mature maul maunder maximise maximize mean meander mechanise mechanize meddle mediate
  medicate medicine meet melanise melanize meld meliorate mellow melodise melodize melt memorialise memorialize mend
  menstruate mention mentor meow mercerise mercerize merchandise merge mesh mesmerise mesmerize mess message metabolise
  metabolize metal metalize metallize metamorphose metastasise metastasize meter metricate metricise metricize metrify
  mew mewl miaou miaow microcopy microfilm microwave micturate middle migrate mildew militarise militarize militate milk
  mill mime mimeo mimeograph mimic mince mind mine mineralize mingle miniate miniaturise miniaturize minify minimise
  minimize minister minstrel mint misaddress misadvise misalign misally misapply misappropriate misbehave miscall
  miscarry miscast misconduct miscount misdeal misdeliver misdemean misdirect misdo misfire misfunction misgovern
  misguide mishandle misinform misinterpret mislay mislead mismanage mismarry mismatch mismate misname misperceive
  misplace misplay misprint mispronounce misquote misrepresent miss misspeak misspell misstate mist mistime mistranslate
  mistreat misuse miter mitigate mix moan mob mobilise mobilize mock model moderate modernise modernize modify modulate
  moil moisten moisturise moisturize mold molder molest mollycoddle molt monetise monetize monger mongrelise mongrelize
  monish monitor monkey monologuise monologuize monopolise monopolize moo mooch moon moonlight moonshine moor moot mop
  mope moralise moralize morph mortar mortgage mortice mortise mosey mosh mothball mother mothproof motion motivate
  motley motor motorbike motorboat motorcycle motorise motorize mottle mould moulder moult mound mount mountaineer mouse
  mousse mouth move mow muck muckrake mud muddle muddy mudwrestle muff muffle mug mulch mulct mumble munch munition
  murder murk murmur muscle mush mushroom muss mussitate muster mutate mute mutilate mutiny mutter muzzle mythologise
  mythologize nab nag nail name namedrop nap narcotise narcotize narrate narrow nasale nasalise nasalize nationalise
  nationalize natter naturalise naturalize nauseate navigate nazify near neaten neck necrose needle negative negociate
  negotiate neigh nestle net netmail nett nettle network neuter neutralise neutralize nibble nick nickel nicker nickname
  nictate nictitate nigrify nip nitpick nitrate nitrify nitrogenise nitrogenize nix nobble nock nod noise nominate noose
  normalise normalize nose nosedive nosh notarise notarize notate notch note notice notify nourish novate novelise
  novelize nudge nuke nullify numb numerate nurse nurture nut nutate nutrify nuzzle obey obfuscate object objectify
  objurgate obligate oblige obliterate obnubilate obscure observe obsolesce obstinate obstipate obstruct obtain obtrude
  obtund obturate occasion occidentalise occidentalize occlude occult occupy occur odorize odourise off offer officer
  officialise officialize officiate offload offsaddle ogle oil oink okay omen ooh ooze opacify opalise opalize open
  operate opine oppose oppress oppugn opsonize optimise optimize orate orb orbit orchestrate ordain order ordinate
  organise organize orientalise orientalize orientate ornament orphan ossify ostentate ostracise ostracize oust out
  outbid outbrave outcall outcrop outcry outdistance outdo outdraw outface outfight outfit outflank outfox outgeneral
  outgo outgrow outguess outlaw outline outmaneuver outmanoeuvre outmarch outmatch outmode outpace outperform outplay
  outpoint output outrange outrival outroar outrun outsail outscore outsell outshout outsmart outsource outspan outstare
  outstrip outvie outvote outweigh outwit ovenbake overachieve overact overbid overboil overburden overcharge overclothe
  overcome overcook overcrop overcrowd overcultivate overdo overdose overdramatise overdramatize overdraw overdress
  overdrive overeat overemphasise overemphasize overexert overexploit overexpose overextend overfatigue overfeed
  overfill overflow overfly overgeneralise overgeneralize overgorge overhaul overhear overheat overindulge overlay
  overleap overlie overload overlook overmaster overpay overplay overpower overpraise overprice overprint overproduce
  overprotect overreach overrefine overrun oversee oversew overshoot oversimplify oversleep overspecialise
  overspecialize overspend overstate overstep overstock overstrain overstress overstretch overstuff oversupply overtake
  overtax overthrow overtire overtrump overturn overuse overweary overwork overwrite ovulate owe own oxidate oxidise
  oxidize oxygenate oxygenise oxygenize oyster ozonise ozonize pace pack package pad paddle padlock paganise paganize
  page paginate pain paint pair pal palatalise palatalize palaver pale palisade pall palliate palm palpate palpebrate
  palpitate palsy palter pamper pan pander panel panhandle pant pantomime paper par parachute parade paragraph
  parallelize paralyse paralyze paraphrase parboil parcel parch pardon pare parent parget park parlay parley parody
  parole parrot parry part participate particularise particularize partition partner party pass paste pasteurise
  pasteurize pasture pat patch patent patinate patinise patinize patrol patronage patronise patronize pattern pauperise
  pauperize pave paw pawn pay peach peak peal pearl peck peculate pedal peddle pedicure pee peek peel peep peer peg pelt
  pen penalise penalize pencil penetrate pension people pepper peptise peptize perambulate perceive perch percolate
  percuss peregrinate perfect perforate perform perfume perfuse perish perjure perk perm permeate permit permute
  perorate peroxide perpetrate persecute perseverate persevere personalise personalize personate perspire persuade
  peruse pervade pervaporate pervert pestle pet petition petrify pettifog phase philander phlebotomise phlebotomize
  phonate phone photocopy photograph photosensitise photosensitize photostat phrase picket pickle picnic picture piece
  pierce piffle pigeonhole piggyback pigment pile pilfer pillage pillory pillow pilot pimp pin pinch ping pinion pink
  pinkify pinpoint pioneer pip pipe pirate pirouette piss pit pitch pitchfork pith pivot placard place plagiarise
  plagiarize plain plait plane plank plant plash plaster plasticise plasticize plastinate plate platinize platitudinize
  play playact pleach plead pleat pledge plicate plight plod plonk plop plough plow pluck plug plume plummet plump
  plunder plunge plunk pluralise pluralize ply poach pock pocket pockmark pod podcast poetise poetize point poise poison
  poke polarise polarize pole poleax poleaxe polemicise polemicize polemise polemize police polish politicise politicize
  politick polka poll pollard pollenate pollinate pollute polychrome polychromise polychromize polymerise polymerize
  pomade pommel pompadour poniard pontificate pooch pool pop popularise popularize porcelainize port portend porter
  portion portray posit position post postmark postpose postulate posture pot potentiate potter pouch poultice pounce
  pound pour powder powderise powderize power powerwash powwow practice practise praise prance prang prank prate prattle
  prawn pray preach preachify preamble prearrange preassemble precess precipitate precis preclude preconceive
  precondition precook predecease predestine predicate predict predigest preempt preen prefabricate preface prefigure
  prefix preform preheat prehend preisolate prejudice premier premiere premise prepare prepay prepose prepossess
  prerecord presage prescribe present preside press pressure pressurise pressurize pretend prettify prevaricate prevent
  preview previse prey price prick prickle prim prime primp prink print prise privatise privatize privilege prize
  prizefight probe proceed process proclaim procreate proctor procure prod produce profane profess proffer profile
  profit profiteer prognosticate program programme progress prohibit project prolapse proliferate prologise prologize
  prologuize prolong promenade promise promote prompt promulgate pronate pronk pronounce proof prop propagandise
  propagandize propagate propel prophesy propitiate proportion propose proposition propound proscribe prosecute
  proselytise proselytize prospect prosper prostitute prostrate protect protest protract provide provision prowl prune
  pry psalm ptyalise ptyalize publicise publicize publish pucker puddle puff puke pule pull pulp pulsate pulse pulverise
  pulverize pumice pummel pump pun punch punctuate puncture punish punt pup pupate purchase puree purge purify purl
  purloin purple purport purpurate purr purse pursue purvey push pussyfoot put putrefy putt putter putty pyramid quack
  quadruple quadruplicate quaff quail quake quantify quarantine quarrel quarry quarterback quash quaver queen queer
  quell quench query quest question quetch queue quibble quicken quickstep quiesce quiet quieten quilt quintuple quip
  quirk quiver quiz quote rabbet rabbit race rack racket racketeer raddle radicalize radio raffle raft rafter raid rail
  railroad raiment raise rake rally ram ramify rampage ranch randomise randomize ransack ransom rant rap rape rappel
  rarefy rarify rase rasp rasterize rat ratchet ratify ration rationalise rationalize rattle ravage rave ravel raven
  ravish raze razor razz reabsorb reach reacquaint reactivate readapt readjust readmit ready reaffirm realign realine
  realise reallocate reallot ream reanimate reap reappear reapportion rear rearm rearrange reassail reassemble reassert
  reassign reave reawaken rebate rebel rebind reboot rebound rebroadcast rebuff rebuild rebuke rebury rebut recalcitrate
  recant recap recapitulate recast recede receipt receive recess recharge recidivate reciprocate recite reclaim recline
  recode recognise recoil recombine recommence recommend recommit recompense reconcile recondition reconfirm reconnoiter
  reconnoitre reconquer reconsecrate reconstitute reconvene reconvert reconvict recopy record recount recoup recover
  recreate recriminate recrudesce recruit rectify recumb recuperate recur recurve recuse recycle redact redden rede
  redecorate rededicate redeem redeploy redeposit redesign redetermine redevelop redirect rediscover redispose
  redistribute redline redo redouble redound redress reduce reduplicate reecho reef reek reel reelect reenact reenforce
  reestablish reeve reface refashion refer referee reference refill refinance refine refinish refit reflate reflect
  reflectorise reflectorize refloat refocus reforest reforge reform reformulate refract refracture refreshen refrigerate
  refuel refund refurbish refurnish refuse refute regain regale regenerate regiment register regorge regress regroup
  regrow regularise regularize regulate regurgitate rehabilitate reharmonise reharmonize rehash rehear rehearse reheat
  reheel rehouse reign reimburse reimpose rein reinforce reinstall reinstate reinsure reintegrate reinterpret
  reintroduce reinvent reinvigorate reissue reiterate rejig rejoin rejuvenate relace relapse relax relay release
  relegate relieve reline relinquish reload relocate relyric remain remainder remake remand remark remarry remediate
  remedy remilitarise remilitarize remit remodel remold remonstrate remould remount remove remunerate rename rend render
  rendezvous renegade renege renegociate renegotiate renew renormalise renormalize renounce renovate rent reopen
  reorganise reorganize reorient reorientate repaint repair repatriate repay repeal repeat repel repercuss rephrase
  repine replace replant replay replenish replete replicate reply repoint report repose reposit reposition repossess
  repot reprehend repress reprimand reprint reprise reprize reproach reprocess reproduce reproof reprove republish
  repudiate repugn repulse repurchase request requisition requite rerun rescale reschedule rescind rescue reseal
  research reseat resect reseed resell reserve reset resettle resew reship reshoot reshuffle resift resign resile
  resinate resize resmudge resole resonate resorb resort resound respire rest restart restate restitute restock restore
  restrain restrengthen restrict restructure resublime resubmit resume resurface resurrect resuscitate resuspend ret
  retake retaliate retard retch retell retick retie retire retool retort retouch retrace retract retranslate retransmit
  retread retreat retrench retrieve retrofit retroflex retrograde retrogress retrovert retry return reunify reunite
  reuse rev revalue revamp reveal revel revenge reverberate reverse revert revet revile revise revisit revitalise
  revitalize revive revivify revoke revolt revolutionize revolve reward rewire reword rework rewrite rhapsodise
  rhapsodize rhumba rhyme rib rice rick ricochet rid riddle ride ridicule riff riffle rifle rig right rigidify ring
  rinse riot rip ripen riposte ripple rise risk ritualise ritualize rive roach roam roar roast rob robe rock rocket roil
  roister roleplay roll rollick romance romp roneo roof rook roost root rootle rope rosin rot rotate rouge rough
  roughcast roughen round rouse rout route rove row rub rubber rubberise rubberize rubberneck rubberstamp rubbish rubify
  rubric rubricate ruck ruckle ruddle ruff ruffle ruggedise ruggedize ruin rule rumba rumble ruminate rummage rumor
  rumour rumple rumpus run rupture rush rust rustle saber sabotage sabre saccharify sack sacrifice saddle safeguard sag
  sail sailplane salaam salinate salivate sallow salt saltate salute salvage salve samba sample sanctify sanction sand
  sandbag sandblast sandpaper sandwich sanitate sanitise sanitize sap saponify sashay sass sate satellite satiate
  satirise satirize satisfice satisfise saturate sauce saunter saute savage save savour saw say scab scaffold scald
  scallop scalp scam scamp scamper scan scant scar scarf scarify scarper scat scatter scavenge scend scent schematise
  schematize schlep schmoose schmooze schnorr school schuss scissor sclaff scoff scold scollop scoop scoot scorch score
  scotch scour scourge scout scowl scrabble scrag scram scramble scranch scrap scrape scratch scraunch scrawl screak
  scream screech screen scribble scribe scrimmage scrimp scrimshank script scroll scrounge scrub scrunch scrutinise
  scrutinize scud scuff scuffle scull sculpt sculpture scum scupper scurry scuttle scythe seal seam seaplane sear search
  season seat secede seclude second secrete section sectionalise sectionalize secularise secularize secure sedate
  sediment seduce see seed seek seel seem seep seesaw segment segregate segue seine seize sell sellotape semaphore send
  senesce sense sensibilise sensibilize sensify sensitise sensitize sensualise sensualize sentence sentimentalise
  sentimentalize sentimentise sentimentize sequester sequestrate serenade serialise serialize sermonise sermonize
  serrate service set settle sever sew sexualise sexualize shackle shadow shadowbox shaft shag shake shallow sham
  shamanise shamanize shamble shame shampoo shanghai shank shark sharpen sharpshoot shatter shave shear sheathe shed
  sheer shell shellac shellack shepherd shield shift shill shimmy shin shingle shinny ship shipwreck shirk shirr shirt
  shit shiver shlep shmoose shmooze shnorr shoal shoe shoehorn shoetree shoo shoot shop shoplift short shorten shoulder
  shout shove shovel show shower shred shriek shrill shrimp shrine shrink shrinkwrap shrive shrivel shroud shrug shuck
  shudder shuffle shun shunt shush shut shutter shuttle shuttlecock shy sibilate sic sick side sideline sidestep
  sideswipe sidetrack sidle sieve sift sigh sight sightread sightsee sightsing sign signal signalise signalize signify
  signpost silence silhouette silkscreen silt silver silverplate simmer simper simplify simulate sin sing singe single
  singsong singularise singularize sink sinter sip siphon sire siss sit site size sizz sizzle skank skate skateboard
  skedaddle sketch skew skewer ski skid skim skimcoat skimp skin skipper skirl skirmish skirt skitter skittle skive
  skreak skreigh skunk sky skydive skyjack skylark skyrocket slabber slack slacken slag slake slalom slam slander slang
  slap slash slat slather slaughter slave slaver slay sled sledge sledgehammer sleek sleep sleepwalk sleigh slenderise
  slenderize sleuth slew slice slick slide slim slime sling slink slip slit slither sliver slobber slog sloganeer slop
  slope slosh slouch slough slow slue slug slum slumber slump slur slurp slush smack smart smash smatter smear smell
  smelt smile smirch smirk smite smock smoke smolder smooch smooth smoothen smother smudge smuggle smut smutch snack
  snaffle snafu snag snail snake snap snare snarf snarl snatch sneak sneer sneeze snick snicker sniff sniffle snigger
  snip snipe snitch snivel snog snooker snoop snooze snore snorkel snort snowball snowboard snowmobile snowshoe snub
  snuff snuffle snuggle soak soap soar sob sober socialise socialize sock sod sodomise sodomize soften soil solarise
  solarize solder soldier sole solemnise solemnize solicit solidify soliloquise soliloquize solmizate solo solvate
  somersault somnambulate sonnet soot sop sophisticate sorb sorcerise sorcerize sort sough sound soundproof soup sour
  source souse sovietise sovietize sow space spacewalk spade spam spangle spank spar spare sparge spark spatchcock
  spatter spawn spay speak spear spearhead specialise specialize speciate specify speck speckle spectate speechify speed
  spell spew sphacelate spice spiel spike spill spin spiral spirit spiritise spiritize spirt spit splash splat splatter
  splay splice splint splinter split splosh splotch splurge splutter spoil spondaise spondaize sponge sponsor spoof
  spool spoon spoonfeed sportscast sporulate spot spotlight spotweld spout sprain sprawl spray spread spreadeagle spree
  spring sprinkle sprint spritz sprout spruce spud spue spume spur spurn spurt sputter spy squabble squall squander
  square squash squat squawk squeak squeal squeegee squeeze squelch squinch squint squire squirm squirt squish stab
  stabilise stabilize stable stack staff stag stage stagger stain stake stale stalemate stalinise stalinize stalk
  stammer stamp stampede stanch stand standardize staple starboard starch stare stargaze start starve stash state
  station staunch stave stay steady steal steam steamer steamroll steamroller steepen steer stencil stenograph step
  sterilise sterilize stet stick stickle stiffen stifle stigmatise stigmatize stimulate sting stint stipple stipulate
  stir stitch stock stockade stockpile stoke stomach stomp stone stonewall stonewash stooge stool stoop stop stopper
  stopple store stow strafe straggle straighten strain straiten strand strangle strangulate strap stratify straw stray
  streak stream streamline streetwalk strengthen stress strew striate strickle stride stridulate strike string strip
  stripe strive stroke stroll strop structure struggle strum strut stub stucco stuff stumble stun stunt stupefy stutter
  style stylise stylize stymie stymy sub subcontract subdivide subdue subject subjoin subjugate sublease sublet
  sublimate sublime subluxate submarine submerge submerse submit suborn subpoena subrogate subscribe subserve subside
  subsidise subsidize substitute subtilise subtitle suburbanise suburbanize subvent subvention subvert subvocalise
  subvocalize succeed succor succour succumb succuss suck suckle suction sudate suds sue suffer suffix suffocate suffuse
  sugar sugarcoat suggest sulfate sulfur sulfurette sully sulphur sulphurette summarize summate summerise summerize
  summit summon summons sun sunbathe sunburn sunder suntan sup superannuate supercede supercharge superfetate
  superimpose superinfect superintend superpose superscribe supersede supervene supervise supinate supplant supple
  supplement supplicate supply support suppose suppress suppurate surcharge surf surface surfboard surfeit surge
  surmount surrender surround surtax surveil suspect suspend suspire susurrate suture swab swaddle swag swage swagger
  swallow swan swank swap swash swat swathe swatter sway swear sweat sweep sweeten swell swelter swerve swig swill swim
  swindle swing swinge swipe swirl swish switch swivel swob swoon swoop swoosh swop swosh syllabicate syllabify
  syllabise syllabize symbolise symbolize symmetrise symmetrize symphonise symphonize sync synchronize syncopate
  syncretise syncretize syndicate syphon syringe systematise systematize systemise systemize taboo tabularise tabularize
  tabulate tack tackle tag tail tailgate tailor taint take talc talk tame tamp tamper tampon tan tango tank tantalise
  tantalize tap tapdance tape taper tar target tariff tarmac tarnish task taste tat tattle tattoo taunt tauten tax taxi
  teach team tear teargas tee teeter teetertotter teethe teetotal telecast telefax telegraph telepathise telepathize
  telephone teleport telescope televise telex tell temper temporise temporize tempt tenant tender tenderise tenderize
  tense tenure tergiversate term terminate terrace terrasse territorialise territorialize terrorise terrorize test
  testify tether thank thatch thaw theme theologise theologize thermostat thicken thieve thin thirst thoriate thrash
  thread thresh thrill thrive throb thrombose throne throng throttle throw thrum thrust thud thumb thumbtack thump
  thunder thurify thwack thwart tick ticket tickle ticktack ticktock tide tidy tie tighten tile till tiller tilt time
  tin tinct tincture ting tinge tingle tink tinker tinkle tinsel tint tintinnabulate tip tipple tippytoe tiptoe tire
  tissue tithe titillate titivate title titrate titter tittivate tittup toady toast toboggan toddle toe toenail tog
  toggle toil toll tomahawk tone tongue tonsure tool toot tootle topdress tope topicalize topple torch torpedo toss tot
  totalise totalize tote totter touch toughen tour tourney tousle tout tow towel toy track trade trademark traduce
  traffic trail traipse tram trammel tramp trample transact transaminate transcribe transduce transect transfer
  transfigure transform transfuse transgress transistorise transistorize transit transition transitivise transitivize
  translate transliterate translocate transmit transmogrify transmute transpirate transpire transplant transport
  transpose transship transude trap trash traumatise traumatize travail travel traverse travesty trawl tread treadle
  treasure treat treble tree trek trellis tremble tremor trench trend trepan trephine trespass triangulate trice trick
  trickle trifurcate trigger trill trim trip triple triplicate trisect triumph trivialise trivialize troat troll troop
  trot troubleshoot trounce trowel truck trudge true trump trumpet truncate trundle truss try tsk tube tuck tucker tug
  tumble tumefy tumesce tune tunnel turf turn turtle tusk tussle tut tutor twaddle twang tweak tweedle tweet tweeze
  twiddle twig twill twine twinge twinkle twirl twirp twist twit twitch twitter type typecast typeset typewrite
  tyrannise tyrannize uglify ulcerate ululate umpire unarm unbar unbelt unbend unbind unblock unbolt unbosom unbox
  unbrace unbraid unbridle unbuckle unburden unbutton uncase unchain unchurch unclasp unclip uncloak unclog unclothe
  unclutter uncoil uncompress uncork uncouple uncover uncrate uncross uncurl undeceive underachieve underact underbid
  undercharge undercoat undercut underdevelop underdress underexpose undergird undergo undergrow underlay underline
  undermine undernourish underpay underperform underpin underplay underprice underproduce underquote underscore
  undersell undershoot undersign underspend understate understock undertake underwrite undo undock undrape undress
  undulate unearth unfasten unfit unfold unfreeze unfrock unfurl unhallow unhand unharness unhitch unhook unhorse
  unicycle uniform uniformise uniformize unify unionise unionize unite unitise unitize universalise universalize unknot
  unlace unlade unlash unlax unleash unload unlock unloose unloosen unmake unmask unmuzzle unpack unpick unpin unplug
  unravel unreel unroll unsaddle unsanctify unsay unscramble unscrew unseal unseat unsex unsheathe unsnarl unsolder
  unspell unstaple unstrain unstrap unstring unstuff untangle unteach unthaw untie untwine untwist unveil unweave unwind
  unwire unwrap unyoke unzip upbraid upchuck update upend upheave upholster upload upraise uproot upset upstage urbanise
  urbanize urge urinate urticate use usher usurp utilise utilize utter vacate vaccinate vacuum vagabond valet validate
  vamp vandalise vandalize vanish vanquish vaporise vaporize variegate varnish vary vascularise vascularize vasectomise
  vasectomize vaticinate vault vaunt veer veil vein velcro vellicate vend veneer venesect vent ventilate venture
  verbalise verbalize verbify verdigris vermiculate vermilion verse versify vesicate vesiculate vest vesture vet veto
  vibrate victimise victimize victual videotape vie vilify vilipend vindicate vinify virilise virilize visa visit
  visualise visualize vitalise vitalize vitaminise vitaminize vitiate vitrify vitriol vituperate vivify vivisect
  vocalise vocalize vociferate voice void volatilise volatilize volley volunteer vomit voodoo vote vouch vouchsafe vow
  vowelise vowelize voyage vroom vulcanise vulcanize vulgarise vulgarize wad waddle wade waft wag wage wager waggle wail
  waitress waive wake waken walk wall wallop wallow wallpaper waltz wamble wan wander wane wangle wank war warble ward
  ware warehouse warm warn warp warrant wash wassail waste watch water watercolor watercolour waterproof wattle waul
  wave wawl wax waylay weaken wean weaponize wear weary weatherproof weatherstrip weave web wed wedel wedge wee weed
  weep weight weightlift welch welcome weld well welsh welt welter wench wend westernise westernize wet whack whale wham
  whang whap wharf wheedle wheel wheelbarrow wheeze whelk whelp whet whicker whiff whimper whine whinny whip whipsaw
  whir whirl whirligig whirlpool whirr whish whisk whisker whisper whistle whistlestop white whiten whiteout whitewash
  whittle whiz whizz wholesale whomp whoop whoosh whop whore widen widow wield wiggle wigwag will wilt win wince winch
  wind windsurf wine wing wink winnow winterise winterize wipe wire wiretap wisecrack witch withdraw wither withhold
  witness wive wobble wolf womanise womanize woo woolgather woosh word work worm worsen worst wound wrack wrangle wrap
  wrawl wreak wreathe wreck wrench wrest wrestle wrick wriggle wring wrinkle write writhe wrong xerox yacht yack yak
  yammer yank yap yarn yaup yawl yawn yawp yell yellow yelp yield yip yodel yoke yowl zero zest zigzag zinc zip zipper
  zone zoom
mostly-verb: >-
  aah abacinate abandon abase abash abate abbreviate abdicate abduce abduct aberrate abet abhor abjure ablactate ablate
  abnegate abolish abominate abound abrade abrase abreact abridge abrogate abscise abscond absent absolve absorb
  absquatulate abstain abstract abuse abut aby abye accede accelerate accentuate accept acclaim acclimate acclimatise
  acclimatize accommodate accompany accomplish accord accost accouter accoutre accredit accrete accrue acculturate
  accumulate accurse accuse accustom acerbate acetify acetylate acetylise acetylize ache achieve achromatise achromatize
  acidify acidulate acknowledge acquaint acquiesce acquire acquit activate actualise actualize actuate acuminate adapt
  add addle adduce adhere adjoin adjourn adjudge adjudicate adjure adjust admeasure administer administrate admire admit
  admix admonish adolesce adopt adore adorn adsorb adulate adulterate adumbrate advance advect advertise advertize
  advise advocate aerate aerify aerosolise aerosolize aestivate affect affiance affirm affix afflict afford afforest
  affranchise agglomerate agglutinate aggrade aggrandise aggrandize aggravate aggress aggrieve aggroup agitate agnise
  agnize agonise agonize agree airfreight airt alchemise alchemize alcoholise alcoholize alert alienate alight align
  aline alkalify alkalinise alkalinize alkalise alkalize allay allege allegorise allegorize alleviate alliterate
  allocate allot allow allude alphabetise alphabetize alter altercate alternate aluminise aluminize amalgamate amass
  amaze amble ambulate ameliorate amend amerce ammoniate ammonify amortise amortize amplify amputate amuse anaesthetise
  anaesthetize anagrammatise anagrammatize analogise analogize analyse analyze anastomose anathematise anathematize
  anathemise anathemize anatomise anatomize ancylose anele anesthetise anesthetize anglicise anglicize angulate
  animadvert animalise animalize animate animise animize ankylose anneal annihilate annotate announce annoy annul
  annunciate anodise anodize anoint antagonise antagonize antecede antedate anthologise anthologize anticipate antiquate
  antisepticize aphorise aphorize apologise apologize apostatise apostatize apostrophise apostrophize apotheose
  apotheosise apotheosize appal appall appear appease append apperceive appertain applaud apply appoint apportion appose
  appraise appreciate apprehend apprise apprize approbate appropriate approve approximate arbitrate arborise arborize
  archaise archaize argue argufy arise aromatise aromatize arouse arraign arrange arrest arrive arrogate arterialise
  arterialize articulate ascend ascertain ascribe ask asperse asphyxiate aspire assail assassinate assemble assert
  assess asseverate assibilate assign assimilate assist associate assoil assonate assort assuage assume assure astonish
  astound astringe astrogate atomise atomize atone attach attain attaint attemper attend attenuate attest attitudinise
  attitudinize attorn attract attribute attune audition augment augur aurify auscultate auspicate authenticate authorise
  authorize automate automatise automatize autotomise autotomize avail avenge aver avert avianise avianize aviate avoid
  avouch avow avulse await awake awaken babble bach backbite backcross backdate backpedal backscatter backslap backslide
  backstitch backtrack bacterise bacterize badger badmouth baffle bake bald balk ballyrag bamboozle ban bandy banish
  bankrupt baptise baptize barbarise barbarize barbecue barde bare barnstorm baronetise baronetize barricado base basify
  bask bastardise bastardize baste bate batfowl bathe bawl bear beat beatify beautify becalm bechance becharm beckon
  becloud become bedamn bedaub bedaze bedazzle bedeck bedevil bedew bedhop bedight bedim bedizen bedraggle befall befit
  befog befool befoul befriend befuddle beg beget begild begin begrime begrudge beguile behave behead behold behoove
  behove bejewel belabor belabour beleaguer belie believe belittle bellow bellylaugh belong bemire bemoan bemock bemuse
  bend benday benefact beneficiate benficiate benight benumb beplaster bequeath berate bereave beseech beseem beset
  beshrew besiege besmear besmirch besot bespangle bespatter bespeak bespeckle bespot besprinkle bestialise bestialize
  bestir bestow bestrew bestride bet bethink betide betoken betray betroth bevel bewail beware bewhisker bewilder
  bewitch bewray bicker bid bifurcate bilk billow bind biodegrade birdie birdwatch birl birle bisect bitch bite
  bituminise bituminize blab blacken blacklead blame blanch blandish blaspheme blat blate blear bleed blench blend bless
  blindside blink blister blither bloody bloviate blub blubber blunt blurt blush boast bob bode bodge bodypaint boggle
  boil bollix bollocks bolshevise bolshevize bolster bombilate bombinate bonderise bonderize boo boom boomerang bootlick
  bore borrow bosom botanise botanize bother bottlefeed bounce bound bourgeon bouse bowdlerise bowdlerize bowse boycott
  brabble brace brachiate brag brainwash braise brandish brandmark brattle brave braze brazen break breastfeed
  breathalyse breathalyze breathe brecciate brighten bring brisk brisken broaden broider broil bromate brominate
  browbeat bruit brunch brutalise brutalize buck budge buffet build bulldoze bulletproof bullshit bullyrag bumble bump
  burble burgeon burglarise burglarize burgle burke burn burnish burst bury bushwhack busk bust busy butcher butt
  buttweld butylate buy buzz bypass cachinnate cackel cackle cadge cajole calcify calcine calculate calibrate call
  calligraph callous calumniate calve camouflage camphorate can canalise canalize cancel cannibalise cannibalize
  cannulate cannulise cannulize canonise canonize canoodle cantillate canulate canvass capacitate caper capitalise
  capitalize capitulate caponise caponize capsize capsulate capsulise capsulize captivate capture caracole caramelise
  caramelize carbonise carbonize carboxylate carburet carburise carburize care careen caress caricature carjack cark
  carnalise carnalize carnify carry carve cascade caseate castigate catabolise catabolize catalyse catalyze catapult
  catch catechise catechize categorise categorize catenate catenulate cater cathect catheterise catheterize catholicise
  catholicize caucus cause cauterise cauterize cavort caw cease cede celebrate cense centralise centralize centrifugate
  centrifuge cerebrate certify chafe chaff chaffer challenge chandelle channelise channelize chant characterise
  characterize chasten chastise chat cheapen cheat checkrow cheerlead chemisorb cherish chevvy chevy chew chickenfight
  chide childproof chink chirk chiromance chirp chirr chitter chivvy chivy chlorinate choke chondrify choose chop
  choreograph chortle chouse christen chronicle chronologise chronologize chuckle chuff chug churn churr cicatrise
  cicatrize cinematise cinematize circularise circularize circulate circumambulate circumcise circumfuse circumnavigate
  circumscribe circumvallate circumvent circumvolute circumvolve cite citify citrate civilise civilize clamber clamp
  clang clank clap clapperclaw clarify clasp classicise classicize classify claver clean cleanse clear cleave clench
  click climb clinch cling clink clitter clobber clog clomp clone close clothe cloy clutch coact coagulate coalesce
  coapt coarsen coax cocainise cocainize cock coconspire coddle codify coeducate coerce coexist coggle cogitate cognise
  cognize cohabit cohere coiffe coincide coinsure coldcock coldwork collaborate collapse collate collateralize collect
  collectivise collectivize collide colligate collimate collocate collogue collude colly colonise colonize colorise
  colorize colourise colourize combine combust come commandeer commemorate commence commend commentate commercialise
  commercialize comminate commingle comminute commiserate commit commix commove communalise communalize communicate
  communise communize commutate commute compare compart compassionate compel compensate compete compile complain
  complect complete complexify complicate complot comply comport compose comprehend compress comprise compute
  computerise computerize concatenate conceal concede conceive concenter concentrate concentre conceptualise
  conceptualize concertise concertize conciliate conclude concoct concretise concretize concur concuss condemn condense
  condescend condole condone conduce conduct confabulate confer confess confide configure confine confirm confiscate
  conflagrate conflate conform confound confront confuse confute congeal congest conglobate conglobe conglutinate
  congratulate congregate conjoin conjure conn connect connive connote conquer conscript consecrate conserve consider
  consign consist consociate console consolidate consonate consort conspire constellate consternate constipate
  constitute constrain constrict constringe construct construe consult consume consummate contain containerise
  containerize contaminate contemn contemplate contemporise contemporize contend continue contort contradict
  contraindicate contravene contribute contrive controvert contuse convalesce convect convene converge converse convert
  convey convict convince convoke convolute convolve convulse cooccur cook cool cooperate coordinate cop cope
  copolymerise copolymerize copulate copyedit copyread coquet coronate corrade correct correlate correspond corroborate
  corrode corrugate corrupt coruscate cosign cosponsor cosset cough count counteract counterchange counterpose
  counterstrike countervail cover covet cower cozen crack cram cranch crane crap craunch crave crawl creak crease create
  creep cremate crenelate crenellate creolize crepitate criminalise criminalize criminate cringe crispen crisscross
  criticise criticize croak crochet cronk croon cross crossruff crouch crucify cruise crumble crump crumple crush
  crystalise crystalize crystallise crystallize cuddle culminate cultivate cumber cumulate curdle curl curse curtail
  customise customize cut cutinize cybernate dab dabble dally damn dampen dandify dangle dare darken darn dart dash
  datemark daunt dawdle daydream dazzle deaccession deactivate deaden deaerate deafen deal deaminate deaminize debar
  debark debase debilitate debone debouch debrief debug debunk decaffeinate decalcify decamp decant decapitate
  decarbonate decarbonise decarbonize decarboxylate decarburise decarburize deceive decelerate decentralise decentralize
  decerebrate decertify dechlorinate decide decimalise decimalize decimate decipher declaim declare declassify declaw
  decline declutch decoct decode decoke decollate decolonise decolonize decolor decolorise decolorize decolour
  decolourise decolourize decommission decompose decompress deconcentrate deconsecrate deconstruct decontaminate
  decontrol decorate decorticate decouple decrease decrepitate decriminalise decriminalize decry decrypt decussate
  dedicate deduce deduct deem deepen deface defalcate defame defang defat defecate defeminise defeminize defend
  defenestrate defer defervesce defibrillate defibrinate define deflagrate deflate deflect deflower defog defoliate
  deforest deform defraud defray defrock defrost defuse defy degas degauss degenerate deglaze deglycerolise
  deglycerolize degrade degrease degust dehisce dehorn dehumanise dehumanize dehumidify dehydrate dehydrogenate deice
  deify deign deionize deject delay delegate delete deliberate delimit delimitate delineate deliquesce delist deliver
  delocalize delouse delude delve demagnetise demagnetize demarcate demasculinise demasculinize dematerialise
  dematerialize demean demilitarise demilitarize demineralise demineralize demist demob demobilise demobilize
  democratise democratize demodulate demolish demonetise demonetize demonise demonize demonstrate demoralise demoralize
  demote demulsify demur demyelinate demystify demythologise demythologize denationalise denationalize denaturalise
  denaturalize denature denazify denigrate denitrify denominate denote denounce dent denudate denude deny deodorise
  deodorize deodourise deoxidise deoxidize deoxygenate depart depend depersonalise depersonalize depict depilate deplane
  deplete deplore deploy deplumate deplume depolarise depolarize depone depopulate deport depose deposit deprave
  deprecate depreciate depress depressurise depressurize deprive depute deputise deputize deracinate derail derange
  derate derecognise derecognize deregulate derequisition derestrict deride derive derogate desacralize desalinate
  desalinise desalinize desalt descale descend describe descry desecrate desegregate desensitise desensitize desert
  deserve desex desexualise desexualize desiccate design designate desist desolate desorb despatch despise despoil
  despond desquamate destabilise destabilize destain destalinise destalinize destine destress destroy destruct
  desulfurize desulphurize desynchronise desynchronize detach detain detect deter deterge deteriorate determine detest
  dethaw dethrone detick detonate detoxicate detoxify detract detrain detransitivise detransitivize detribalise
  detribalize detusk devaluate devalue devastate devein develop deviate devilise devilize devise devitalise devitalize
  devitrify devoice devolve devote devour diabolise diabolize diagnose diagonalise diagonalize dial dialyse dialyze
  diazotize dichotomise dichotomize dicker dictate didder diddle die differ differentiate diffract diffuse dig digest
  digitalise digitalize digitise digitize dignify digress dike dilapidate dilate dillydally dilute dim diminish dine
  dingdong dip diphthongise diphthongize direct dirty disable disabuse disaccord disaffect disafforest disagree disallow
  disambiguate disappear disappoint disapprove disarm disarrange disarticulate disassemble disassociate disavow disband
  disbar disbelieve disbud disburden disburse discard discase discern discerp disclaim disclose discolor discolorise
  discolorize discolour discolourise discombobulate discomfit discommode discompose disconcert disconnect discontinue
  discount discountenance discourage discover discriminate discuss disembark disembarrass disembody disembowel
  disembroil disenable disenchant disencumber disenfranchise disengage disentangle disestablish disfigure disforest
  disfranchise disgorge disgruntle disharmonize dishearten dishevel dishonour disincarnate disincline disinfect
  disinfest disinherit disintegrate disinter disinvest disinvolve disjoin disjoint dislike dislocate dislodge dismantle
  dismember dismiss dismount disobey disoblige disorganise disorganize disorient disorientate disown disparage dispel
  dispense disperse dispirit displace display displease displume disport dispose dispossess dispread disprove disqualify
  disregard disrobe disrupt diss dissatisfy dissect dissemble disseminate dissertate dissever dissimilate dissimulate
  dissipate dissociate dissolve dissonate dissuade distend distil distill distinguish distort distract distrain
  distribute distrust disturb disunify disunite divagate divaricate diverge diversify divert divest divide divulge dizen
  dizzy docket dodge doff dogmatise dogmatize domesticate domesticise domesticize domiciliate dominate domineer don
  donate doom doss dote douse dovetail down downgrade download downplay downsize doze drag draggle drain dramatise
  dramatize drape draw dread drench dribble drift drill drip drive drool droop drop dropforge drown drowse drub dry dub
  duck dulcify dulcorate dull dumbfound dump dunk dupe duplicate dwarf dwell dwindle dye dyke dynamise dynamize earn
  ease eat eavesdrop ebb ebonise ebonize economise economize eddy edify edit editorialise editorialize educate educe
  edulcorate efface effectuate effeminise effeminize effervesce effloresce effuse egest egotrip ejaculate eject
  elaborate elapse elate elect electioneer electrify electrocute elegise elegize elevate elicit elide eliminate elocute
  elongate elope elucidate elude elute emaciate emanate emancipate emasculate embalm embank embark embarrass embattle
  embed embellish embezzle embitter emblazon embody embolden emboss embower embrace embrangle embrittle embrocate
  embroider embroil embrown emend emerge emigrate emit emote empale empanel empathise empathize emphasise emphasize
  emplace emplane employ empower empty empurple emulate emulsify enable enact enamor enamour encamp encapsulate encase
  enchain enchant encipher encircle enclose enclothe encode encompass encounter encourage encrimson encroach encrust
  encrypt encumber endanger endear endorse endow endue endure energise energize enervate enfeeble enfeoff enfold enforce
  enfranchise engage engender engild englut engorge engraft engrave engross engulf enhance enjoin enjoy enkindle enlace
  enlarge enlighten enlist enliven enmesh ennoble enounce enplane enquire enrage enrapture enrich enrobe enrol enroll
  ensconce enshrine enshroud ensile ensky enslave ensnare ensnarl ensue ensure entail entangle enter entertain enthral
  enthrall enthrone enthuse entice entitle entomb entrain entrap entreat entrench entrust entwine enucleate enumerate
  enunciate envelop envenom environ envisage envision envy enwrap epilate epitomise epitomize equal equalise equalize
  equate equilibrate equilibrise equilibrize equip equivocate eradicate erase erect erode eroticize err eruct erupt
  escalate escape eschew escort espouse espy establish esterify estivate estrange etch eternalise eternalize eternise
  eternize etherealize etherialise etherify etherise etherize etiolate etymologise etymologize eulogise eulogize
  euphemise euphemize evacuate evade evaluate evanesce evangelise evangelize evaporate eventuate evert evict evince
  eviscerate evoke evolve exacerbate exact exaggerate exalt examine exasperate excavate exceed excel except excise
  excite exclaim exclude excogitate excommunicate excoriate excrete excruciate exculpate execrate execute exemplify
  exempt exenterate exert exfoliate exhale exhaust exhibit exhilarate exhort exhume exile exist exonerate exorcise
  exorcize expand expatiate expatriate expect expectorate expedite expel expend expiate expire explain explicate explode
  exploit explore export expose exposit expostulate expound express expropriate expunge expurgate exsert exsiccate
  extemporise extemporize extend extenuate exteriorise exteriorize exterminate externalise externalize extinguish
  extirpate extol extort extract extradite extrapolate extravasate extricate extrude exuberate exude exult exuviate eye
  fabricate facilitate factorise factorize fade fag faggot fagot fail faint fall falsify falter familiarise familiarize
  famish fancify fantasise fantasize fascinate fasten fathom fatten faze fecundate federalise federalize federate feed
  feel feign feint felicitate fell fellate feminise feminize fend ferry fertilise fertilize festinate fetch fete
  fetishize feudalize fibrillate fictionalise fictionalize fidget fight filch file filiate fill filter finagle finalise
  finalize finance find fine finedraw fingerspell finish fireproof fishtail fit fix fixate fizzle flabbergast flake
  flambe flap flatten flatter flaunt flay fledge flee flense flex flicker flinch fling flip flirt flit flitter float
  flocculate flog flop flounce flounder flourish flout flub fluctuate flummox flump fluoresce fluoridate fluoridise
  fluoridize flush fluster fly flyfish focalise focalize fodder foist foliate follow foment fondle foolproof footle
  footslog forbid forebode forecast foreclose foredate foredoom forefend foregather forego foreknow foreordain foresee
  foreshadow foreshorten foreshow forestall foreswear foretell forewarn forfeit forfend forgather forge forget forgive
  forgo formalise formalize formicate formularise formularize formulate fornicate forsake forswear fortify forward
  fossilise fossilize foster foul found fractionate fracture fragmentise fragmentize frap fraternise fraternize frazzle
  free freeload freeze frequent freshen fress fret frighten frivol frizzle frogmarch frown fructify frustrate fry fulfil
  fulfill fulminate fumble fume fumigate fundraise furbish furcate furl furnish further fuse fuss fustigate gabble gain
  gainsay gallivant gallop galumph galvanise galvanize gamble gape garble garland garner gash gasify gasp gather gawk
  gawp gaze gazump gear gelatinise gelatinize geld generalise generalize generate gentle gentrify genuflect germinate
  gestate gesticulate get geyser ghettoise ghettoize ghostwrite giggle gild gip gird give glaciate gladden glamorise
  glamorize glamourise glamourize glaze glean glide glint glisten gloat globalise globalize glom glorify glower glue
  glug glut gluttonise gluttonize glycerolise glycerolize gnash gnaw gobble goggle goldplate goof goofproof google gore
  gorge gormandise gormandize gouge gourmandize govern grab gradate grant granulate grapple grasp gratify gravitate
  graze greet grieve grimace grin grind groak groan grok grope grovel grow growl grumble grunt gruntle guarantee guess
  guggle guide gull gulp gush guttle guzzle gybe gyrate habilitate habituate haggle hail hale hallow hallucinate halt
  halve hamper handbuild handcolor handcolour handle handwash handwrite hang hanker happen harangue harass harden hark
  harken harmonise harmonize harrow harry harshen hasten hatch hate haul haunt have headbutt headquarter heal hear
  hearken hearten heave hector hedgehop heed heft heighten heist help hemagglutinate herald hesitate heterodyne hew
  hibachi hibernate hiccough hiccup hide hie higgle highlight hightail hijack hinder hint hire hiss hit hitch hitchhike
  hobble hobnob hock hog hoist hold holler homogenise homogenize homologise homologize hoodwink hook hoot hoover hop
  hope hopple hornswoggle horrify horripilate hospitalise hospitalize housebreak houseclean housekeep hover huddle hug
  hum humanise humanize humble humbug humidify humify humiliate hunker hunt hurl hurry hurt hurtle hush hustle hybridise
  hybridize hydrogenate hydrolise hydrolize hydrolyse hydrolyze hygienise hygienize hyperbolise hyperbolize hyperextend
  hyperventilate hyphenate hypnotise hypnotize hypostatise hypostatize hypothecate hypothesise hypothesize idealise
  idealize ideate identify idle idolise idolize ignite ignore illegalise illegalize illume illuminate illumine
  illustrate imagine imbed imbibe imbricate imbrue imbue imitate immaterialise immaterialize immerse immigrate immingle
  immix immobilise immobilize immolate immortalise immortalize immunise immunize immure impair impale impanel impart
  impeach impede impel impend imperil impersonate impinge implant implement implicate implode implore imply importune
  impose impound impoverish imprecate impregnate impress imprison improve improvise improvize impugn impute inactivate
  inaugurate incandesce incapacitate incarcerate incarnadine incarnate incase incinerate incise incite incline inclose
  include incommode incorporate incriminate incrust incubate inculcate inculpate incur incurvate indemnify indicate
  indict indispose indite individualise individualize individuate indoctrinate indorse induce induct indue indulge
  indurate industrialise industrialize indwell infatuate infect infer infest infiltrate inflame inflate inflect inflict
  inform infract infringe infuriate infuscate infuse ingeminate ingest ingraft ingrain ingratiate ingurgitate inhabit
  inhale inhere inherit inhibit inhume initialise initialize initiate inject injure inlay inmarry innervate innovate
  inoculate inosculate inquire inscribe inseminate insert insinuate insist insolate inspan inspect inspire inspirit
  inspissate instal install instantiate instigate instil instill institute instruct instrumentate insufflate insulate
  insure integrate intend intensify inter interact interbreed intercalate intercede intercept interconnect interdepend
  interfere interiorise interiorize interject interlace interlard interleave interlink interlock interlope intermarry
  intermingle intermit intermix internalise internalize interpellate interpenetrate interpolate interpose interpret
  interrelate interrogate interrupt intersect intersperse interstratify intertwine intervene interweave intimate
  intimidate intonate intone intoxicate intransitivise intransitivize intrench introduce intromit introspect intrude
  intrust intubate intuit intumesce intussuscept inunct inundate inure invade invaginate invalidate inveigh inveigle
  invent invert invest investigate invigilate invigorate invite invoke involve inweave iodinate iodise iodize ionate
  ionise ionize iridesce irk irradiate irrigate irritate irrupt isolate isomerise isomerize italicise italicize itch
  itemise itemize iterate itinerate jabber jactitate jampack jangle jaywalk jeer jell jellify jeopardise jeopardize jerk
  jettison jig jilt jimmy jingle jive jog joggle join jollify josh jostle jubilate judder judge jump junketeer justify
  juxtapose keep keratinise keratinize kibbitz kibitz kibosh kick kidnap kill kindle kiss knap knead kneel knit knock
  know label labialise labialize lace lacerate lade laden lag laicise laicize lallygag lam lambast lambaste lament
  laminate lampoon languish lapidate lapidify larn larrup lash last latch lateralize latinise latinize laud laugh launch
  launder lave lavish lay laze lead lean leap learn leave leer legalise legalize legislate legitimate legitimatise
  legitimatize legitimise legitimize lend lengthen lenify lessen let levant levitate levy lexicalise lexicalize liaise
  liberalise liberalize liberate librate lick lie lifehack lift ligate lighten lignify like liken limn limp linearise
  linearize linger lionise lionize lipread liquefy liquidate liquidise liquidize liquify listen literalise literalize
  litigate live liven loathe lob localise localize locate lock locomote lodge logroll loiter loll lollop lollygag long
  look loom loose loosen lop lope lose louden lounge lour lowball lower lubricate lucubrate lug luminesce lunge lurch
  lure lurk lustrate luxate luxuriate lynch lyophilise lyophilize lysogenize macadamise macadamize macerate machicolate
  machinate maculate madden madrigal magnetise magnetize magnify mail maim mainline maintain make maledict malign
  malinger malnourish maltreat malversate manage manducate manhandle manifest manipulate manoeuver manumit mapquest mar
  marbleise marbleize marginalise marginalize marinate mark maroon marry martyrise martyrize marvel masculinise
  masculinize mash masquerade massacre mastermind masticate masturbate match materialise materialize matriculate
  maturate mature maunder maximise maximize mean meander measure mechanise mechanize meddle mediate medicate meditate
  meet melanise melanize meliorate mellow melodise melodize melt memorialise memorialize memorise memorize mend
  menstruate mensurate mention mercerise mercerize merge mesmerise mesmerize metabolise metabolize metalize metallize
  metamorphose metastasise metastasize metricate metricise metricize metrify mew mewl microcopy micturate migrate
  militarise militarize militate mimeo mimeograph mince mineralize mingle miniate miniaturise miniaturize minify
  minimise minimize misaddress misadvise misalign misally misapply misapprehend misappropriate misbehave misbelieve
  miscalculate miscall miscarry miscast miscegenate misconceive misconstrue miscreate misdate misdeliver misdemean
  misdirect misdo misestimate misfire misfunction misgauge misgive misgovern misguide mishandle misidentify misinform
  misinterpret misjudge mislay mislead mismanage mismarry mismate misname misperceive misplace mispronounce misquote
  misread misremember misrepresent miss misspeak misspell misspend misstate mistime mistranslate mistreat mistrust
  misunderstand miter mitigate mix moan mobilise mobilize mock modernise modernize modify modulate moil moisten
  moisturise moisturize mold molder molest mollify monetise monetize mongrelise mongrelize monish monitor monologuise
  monologuize monopolise monopolize monumentalise monumentalize moo mop moralise moralize morph mortify mosey mosh
  mothproof motivate motorise motorize mottle mould moulder mount mourn move mow muck muckrake muddy mudwrestle muffle
  mull multiply mumble mummify munch murmur muse mussitate muster mutate mutilate mutter mystify mythicise mythicize
  mythologise mythologize nab nag namedrop narcotise narcotize narrate narrow nasale nasalise nasalize nationalise
  nationalize natter naturalise naturalize nauseate navigate nazify near neaten necessitate necrose need negate neglect
  negociate negotiate nestle netmail nett nettle neutralise neutralize nictate nictitate niggle nigrify nip nitpick
  nitrify nitrogenise nitrogenize nobble nock nod nominate nonplus normalise normalize notarise notarize notate notch
  note notice notify nourish novate novelise novelize nucleate nudge nullify numb numerate nurture nutate nutrify nuzzle
  obey obfuscate objectify objurgate obligate oblige obliterate obnubilate obscure observe obsess obsolesce obstinate
  obstipate obstruct obtain obtrude obtund obturate obviate occidentalise occidentalize occlude occupy occur odorize
  odourise off offend offer officialise officialize officiate offload offsaddle offset ogle omit ooh opacify opalesce
  opalise opalize open operate opine oppose oppress oppugn opsonize opt optimise optimize orate orchestrate ordain order
  organise organize orient orientalise orientalize orientate originate oscillate osculate ossify ostentate ostracise
  ostracize oust outbalance outbid outbrave outcall outclass outdistance outdo outdraw outface outfight outflank outfox
  outgeneral outgrow outguess outlast outlive outmaneuver outmanoeuvre outmarch outmatch outmode outnumber outpace
  outperform outplay outpoint outrange outrank outride outrival outroar outrun outsail outscore outsell outshine
  outshout outsmart outsource outspan outstare outstay outstrip outvie outvote outwear outweigh outwit ovenbake
  overachieve overact overarch overawe overbalance overbear overboil overburden overcapitalise overcapitalize overclothe
  overcloud overcome overcompensate overcook overcrop overcrowd overcultivate overdo overdose overdramatise
  overdramatize overdraw overdress overdrive overeat overemphasise overemphasize overestimate overexert overexploit
  overexpose overextend overfatigue overfeed overfill overfly overgeneralise overgeneralize overgorge overgrow overhaul
  overhear overheat overindulge overjoy overlap overlay overleap overlie overlook overmaster overpay overplay
  overpopulate overpower overpraise overprice overproduce overprotect overrate overreach overreact overrefine override
  overrule overrun oversee oversew overshadow overshoot oversimplify oversleep overspecialise overspecialize overspend
  overspread overstate overstay overstep overstock overstrain overstress overstretch overstuff overtake overtax
  overthrow overtire overtop overtrump overturn overvalue overweary overwhelm overwinter overwork overwrite ovulate owe
  own oxidate oxidise oxidize oxygenate oxygenise oxygenize ozonise ozonize pacify pack paddle paganise paganize
  paginate paint palatalise palatalize pall palliate palpate palpebrate palpitate palter pamper pant parallelize
  paralyse paralyze parboil parch pardon pare parlay parry parse partake participate particularise particularize pass
  pasteurise pasteurize pat patinate patinise patinize patronise patronize pauperise pauperize pause pay peck peculate
  peddle peek peel peep peer pelt penalise penalize penetrate people pepper peptise peptize perambulate perceive perch
  percuss peregrinate perennate perfect perforate perform perfuse perish perjure permeate permit permute perorate
  perpetrate perpetuate perplex persecute perseverate persevere persist personalise personalize personate personify
  perspire persuade pertain perturb peruse pervade pervaporate pester petrify pettifog philander philosophise
  philosophize phlebotomise phlebotomize phonate phosphoresce photosensitise photosensitize pick pierce pilfer pillory
  pin pinch ping pinkify piss pivot placate plagiarise plagiarize plague plasticise plasticize plastinate plat platinize
  platitudinize play playact pleach plead please pledge plicate plod plow pluck plumb plummet plunge plunk pluralise
  pluralize ply poach podcast poetise poetize poise poke polarise polarize polemicise polemicize polemise polemize
  polish politicise politicize politick pollenate pollinate pollute polychromise polychromize polymerise polymerize
  pommel ponder pooch pop popularise popularize populate porcelainize portend portray pose possess postdate postpone
  postpose postulate potentiate pounce pour powderise powderize powerwash powwow practise praise prance prattle pray
  preach preachify prearrange preassemble precede precess precipitate preclude preconceive precondition precook predate
  predecease predestinate predestine predetermine predict predigest predispose predominate preempt preen preexist
  prefabricate prefer prefigure preform preheat prehend preisolate prejudge premeditate preoccupy preordain prepare
  prepay preponderate prepose prepossess prerecord presage prescribe present preserve preside press pressurise
  pressurize presume presuppose pretend pretermit prettify prevail prevaricate prevent previse prick prim primp prink
  print prioritise prioritize prise privatise privatize probe proceed proclaim procrastinate procreate procure prod
  produce profane profess proffer prognosticate prohibit proliferate prologise prologize prologuize prolong promise
  promote prompt promulgate pronate pronk pronounce proofread propagandise propagandize propagate propel prophesy
  propitiate propose propound prorate prorogue proscribe prosecute proselytise proselytize prosper prostrate protect
  protract protrude protuberate prove provide provoke prowl pry psychoanalyse psychoanalyze ptyalise ptyalize publicise
  publicize publish pucker puff pule pull pullulate pulsate pulverise pulverize pummel punch punctuate puncture punish
  punt pupate purchase purge purify purl purloin purport purpurate pursue purvey push pussyfoot put putrefy putt puzzle
  pyramid quadruple quail qualify quantify quantise quantize quarrel quash queer quell quench query quetch quicken
  quickstep quiesce quieten quip quit quiver quote radiate radicalize radiolocate raise rake rally ram ramble ramify
  randomise randomize rankle ransack rap rape rarefy rarify rase rasterize ratify ratiocinate rationalise rationalize
  rattle ravage ravish raze reabsorb reach reacquaint react reactivate read readapt readjust readmit reaffirm realign
  realine realise realize reallocate reallot reanimate reap reappear reapportion reappraise rearm rearrange reassail
  reassemble reassert reassess reassign reassure reattribute reave reawaken rebind reboot rebound rebuff rebuild rebuke
  rebury rebut recalcitrate recalculate recall recant recapitulate recapture recast recede receive recess recharge
  recidivate reciprocate recite reckon reclaim reclassify recline recode recognise recognize recoil recollect recombine
  recommence recommend recommit reconcile recondition reconfirm reconnoiter reconnoitre reconquer reconsecrate
  reconsider reconstitute reconstruct reconvene reconvert reconvict recopy recount recoup recover recreate recriminate
  recrudesce recruit rectify recumb recuperate recur recurve recuse recycle redden rede redecorate rededicate redeem
  redefine redeploy redeposit redesign redetermine redevelop redirect rediscover redispose redistribute redline redo
  redouble redound reduce reduplicate reecho reek reelect reenact reenforce reestablish reevaluate reexamine reface
  refashion refer refill refinance refine refinish reflate reflect reflectorise reflectorize refloat refocus reforest
  reforge reformulate refract refracture refresh refreshen refrigerate refuel refurbish refurnish refuse refute regain
  regale regard regenerate register regorge regret regroup regrow regularise regularize regulate regurgitate
  rehabilitate reharmonise reharmonize rehash rehear rehearse reheat reheel rehouse reify reign reignite reimburse
  reimpose reincarnate reinforce reinstall reinstate reinsure reintegrate reinterpret reintroduce reinvent reinvigorate
  reiterate reject rejig rejoice rejoin rejuvenate rekindle relace relate relativise relativize relax relearn relegate
  relent relieve reline relinquish relive reload relocate rely relyric remain remake remand remarry remediate remember
  remilitarise remilitarize remind reminisce remit remodel remold remonstrate remould remount remove remunerate rename
  rend render renegociate renegotiate renew renormalise renormalize renounce renovate reopen reorder reorganise
  reorganize reorient reorientate repaint repay repeal repeat repel repent repercuss rephrase repine replace replant
  replenish replete replicate reply repoint reposit repossess repot reprehend represent repress reprimand reprise
  reprize reprocess reproduce reprove republish repudiate repugn repulse require requite reread rerun rescale reschedule
  rescind rescue reseal reseat resect reseed resell resemble resent reserve reset resettle resew reshape reship reshoot
  reside resift resign resile resinate resist resize resmudge resole resolve resonate resorb resort resound respire
  resplend respond restart restate restitute restock restore restrain restrengthen restrict restructure resublime
  resubmit resume resurface resurge resurrect resuscitate resuspend ret retain retaliate retard retch retell rethink
  retick reticulate retie retire retool retort retouch retrace retract retrain retranslate retransmit retreat retrench
  retrieve retroflex retrograde retrogress retrovert retry return reunify reunite reuse rev revalue revamp reveal revel
  reverberate revere reverence reverse revert revet review revile revise revisit revitalise revitalize revive revivify
  revolutionise revolutionize revolve rewire reword rework rewrite rhapsodise rhapsodize ricochet rid riddle ride riffle
  rigidify rile ring rinse rip ripen rise ritualise ritualize rival rive rivet roam roast rob roil roister roleplay roll
  rollick romanticise romanticize roneo roost rootle rotate rough roughen roughhouse rouse rout rove rub rubberise
  rubberize rubberstamp rubify rubricate ruckle ruffle ruggedise ruggedize ruminate rummage rumple run rupture rush rust
  rusticate rustle saccharify sadden sag sail salinate salivate saltate salute salvage sanctify sanction sanitate
  sanitise sanitize sap saponify sashay sate satiate satirise satirize satisfice satisfise satisfy saturate saute save
  savor savvy saw say scab scamper scan scandalise scandalize scant scare scarify scarper scatter scavenge scend
  schematise schematize schnorr schuss scintillate scissor scoff scold scoot scorch scour scowl scram scramble scranch
  scrape scratch scraunch scrawl screak scream screech scribble scribe scrimp scrimshank scrounge scrub scrutinise
  scrutinize scry scud scuff sculpt scurry scuttle sear secede secern secernate seclude secrete sectionalise
  sectionalize secularise secularize secure sedate seduce see seek seel seem seep seethe segregate seize select sell
  sellotape send senesce sensibilise sensibilize sensify sensitise sensitize sensualise sensualize sentimentalise
  sentimentalize sentimentise sentimentize separate sequester sequestrate serialise serialize sermonise sermonize
  serrate serve set settle sever severalise severalize sew sexualise sexualize shadowbox shake shamanise shamanize
  shamble shanghai sharpen sharpshoot shatter shave sheathe shed sheer shellack shelve shew shimmy shine shirk shirr
  shit shiver shmoose shnorr shoo shoot shoplift shorten shout shove show shrill shrink shrinkwrap shrive shrivel shroud
  shrug shudder shuffle shun shush shut shuttle shy sibilate sic sicken sidestep sidle sift sigh sightread sightsee
  sightsing signalise signalize signify silverplate simmer simplify simulate sing singe singularise singularize sink
  sinter sip sire siss sit situate sizz sizzle skedaddle skew skid skim skimcoat skimp skip skitter skive skreak skreigh
  skulk skydive skyjack skylark slabber slacken slake slam slap slash slather slaver slay sleek sleep sleepwalk
  slenderise slenderize slide slim slime sling slink slip slither slog slop slosh slow slue slump slurp smack smart
  smash smatter smear smell smile smirk smite smolder smooth smoothen smother smuggle smutch snafu snag snap snarf snarl
  snatch sneak snicker sniff snigger snog snoop snore snort snub snuggle soak soar sober socialise socialize sodomise
  sodomize soften solarise solarize solder solemnise solemnize solicit solidify soliloquise soliloquize solmizate solve
  somnambulate soothe sorb sorcerise sorcerize sough soundproof sour souse sovietise sovietize sow spacewalk spare spay
  speak spear spearhead specialise specialize speciate specify spectate speculate speechify spellbind spelunk spend spew
  sphacelate spill spin spiritise spiritize spiritualise spiritualize spit splash splice split splosh spoil spondaise
  spondaize sponsor spoonfeed sporulate spotweld spout sprain sprawl spread spreadeagle sprinkle sprint sprout spue
  spurn sputter squall squander squash squat squawk squeak squeeze squelch squint squirm squirt stab stabilise stabilize
  stagger stagnate stain stale stalinise stalinize stalk stammer stamp stanch stand standardise standardize staple stare
  stargaze start startle starve staunch stay steady steal steam steamroll steep steepen steer sterilise sterilize stet
  stickle stiffen stifle stigmatise stigmatize stimulate stink stipple stipulate stir stoke stomp stonewall stonewash
  stoop stop stow straddle strafe straggle straighten straiten strangle strangulate stratify stray streamline streetwalk
  strengthen stretch strew striate stridulate strike strive stroll strop strum stud stultify stumble stun stupefy
  stutter stylise stylize sub subcontract subdivide subdue subedit subjoin subjugate sublime subluxate submerge submerse
  submit suborn subpoena subrogate subscribe subserve subside subsidise subsidize subsist substantiate subsume subtend
  subtilise subtilize subtitle subtract suburbanise suburbanize subvent subvert subvocalise subvocalize succeed succumb
  succuss suck suckle sudate sue suffer suffice suffocate suffuse sugarcoat suggest sulfurette sulk sully sulphur
  sulphurette summarise summarize summate summerise summerize summon sunbathe sunder sup superannuate supercede
  supercharge superfetate superimpose superinfect superintend superpose superscribe supersede supervene supervise
  supinate supplant supple supplicate supply suppose suppress suppurate surfeit surmise surmount surpass surrender
  surround surveil survive suspect suspend suspire sustain susurrate swab swaddle swag swagger swallow swap swarm swathe
  sway swear sweep sweeten swell swelter swerve swim swindle swing swinge swipe swirl swish switch swivel swoon swoop
  swosh syllabicate syllabify syllabise syllabize syllogise syllogize symbolise symbolize symmetrise symmetrize
  sympathise sympathize symphonise symphonize sync synchronise synchronize syncopate syncretise syncretize synthesise
  synthesize systematise systematize systemise systemize tabularise tabularize tabulate tack tackle tailor take talk
  tame tamper tantalise tantalize tap tapdance taper tarnish tarry tat tauten teach tear tease teem teeter teethe
  teetotal telefax telepathise telepathize teleport telescope televise tell temporise temporize tempt tend tender
  tenderise tenderize tergiversate terminate terrasse terrify territorialise territorialize terrorise terrorize
  tessellate testify tether thank thaw theologise theologize theorise theorize thicken thieve thin think thoriate thrash
  threaten thresh thrive throb thrombose throw thrust thump thurify thwart tighten tilt tinct tinge tingle tink tinker
  tintinnabulate tippytoe tiptoe titillate titivate titrate titter tittivate tittup toddle tog toil tolerate topdress
  topicalize topple torture toss totalise totalize totter touch toughen tousle traduce traipse tramp trample tranquilize
  tranquillise tranquillize transact transaminate transcend transcribe transduce transect transfigure transfix transform
  transfuse transgress transistorise transistorize transitivise transitivize translate transliterate translocate
  transmigrate transmit transmogrify transmute transpirate transpire transplant transpose transship transude traumatise
  traumatize travel traverse tread treat tremble trespass triangulate tribulate trickle trifurcate trim trisect
  trivialise trivialize troat trot troubleshoot trounce trudge truncate trundle trust try tsk tuck tug tumble tumefy
  tumesce turn tut twaddle tweedle tweeze twiddle twine twinkle twirl twist twitch typecast typeset typewrite typify
  tyrannise tyrannize uglify ulcerate ululate unarm unbar unbelt unbend unbind unblock unbolt unbosom unbox unbrace
  unbraid unbridle unbuckle unburden unbutton uncase unchain unchurch unclasp unclip uncloak unclog unclothe unclutter
  uncoil uncompress uncork uncouple uncover uncrate uncross uncurl undeceive underachieve underact underbid underdevelop
  underdress underestimate underexpose undergird undergo undergrow underlie underline undermine undernourish underpay
  underperform underpin underplay underprice underproduce underquote underrate underscore undersell undershoot undersign
  underspend understand understate understock undertake undervalue underwrite undo undock undrape undress undulate
  unearth unfasten unfit unfold unfreeze unfrock unfurl unhallow unhand unharness unhinge unhitch unhook unhorse
  uniformise uniformize unify unionise unionize unite unitise unitize universalise universalize unknot unlace unlade
  unlash unlax unlearn unleash unlive unload unlock unloose unloosen unmake unman unmask unmuzzle unnerve unpack unpick
  unpin unplug unravel unreel unroll unsaddle unsanctify unsay unscramble unscrew unseal unseat unsettle unsex unsheathe
  unsnarl unsolder unspell unstaple unstrain unstrap unstring unstuff untangle unteach unthaw untie untune untwine
  untwist unveil unweave unwind unwire unwrap unyoke unzip upbraid upchuck update upend upgrade upheave uphold upholster
  uplift upload upraise uprise uproot upset urbanise urbanize urge urinate urticate use usher usurp utilise utilize
  utter vacate vaccinate vacillate validate valuate vandalise vandalize vanish vanquish vaporise vaporize variegate vary
  vascularise vascularize vasectomise vasectomize vaticinate veer vegetate veil velcro vellicate vend venerate venesect
  ventilate verbalise verbalize verbify verify vermiculate versify vesicate vesiculate vex vibrate victimise victimize
  vie vilify vilipend vindicate vinify violate virilise virilize visit visualise visualize vitalise vitalize vitaminise
  vitaminize vitiate vitrify vituperate vivify vivisect vocalise vocalize vociferate volatilise volatilize vomit vote
  vouch vouchsafe vow vowelise vowelize vulcanise vulcanize vulgarise vulgarize wad wade waft wag waggle wail wait waive
  wake waken walk wallop wallow wamble wan wander wane wangle wank want warble warm warn warp warrant wash watch waul
  waver wawl waylay weaken wean weaponize wear weary weatherproof weatherstrip weave wed wedel weep weigh welch welcome
  weld welsh wend westernise westernize wet whack wham whap wheedle whelm whet whimper whine whinny whip whirl whish
  whisk whisper whistle whistlestop whiten whittle whomp whoop whop widen wield wiggle wigwag wilt win wince windsurf
  wink winnow winterise winterize wipe wisecrack wish withdraw wither withhold withstand wive wobble womanise womanize
  wonder woo woolgather woosh worry worsen wrap wrawl wreak wreathe wreck wrench wrest wrestle wriggle wring write
  writhe yammer yank yap yaup yawn yawp yearn yell yelp yield zigzag zip zoom
state: >-
  abase abash aberrate abhor abominate abound abreact abstract accept accommodate accompany accord account acerbate
  addle adhere admire adore affirm afflict affright aggregate agnise agnize agonise agonize alarm alienate allay
  allegorise allegorize amaze ambition amount anagram anagrammatise anagrammatize analogise analogize analyse analyze
  anger anguish animate annoy anoint antagonize antecede antedate anticipate ape apotheose apotheosise apotheosize appal
  appall appease appertain appraise appreciate apprehend apprentice appropriate approximate arise arouse ascribe aspire
  assay assess assimilate associate assonate assuage assume astonish astound attend attorn attribute audit authenticate
  average await awe bach bachelor badger baffle balance ballyrag barrack base bask bead bear beard beatify bedevil
  beetle befit befuddle beggar begrudge behoove behove beleaguer belie believe bemuse benight beseem beset beware
  bewilder bewitch bifurcate billet bioassay bivouac blaze blight bluster body bone book bore botanise botanize brace
  brainstorm brave breast breeze bridge bridle brim bristle brood brook browbeat buccaneer budget buffalo bug bully
  bullyrag cabal calculate calendar caliper calliper calm camp cantilever canton cap captivate carbonate care cark
  carpet catalogue catch categorise categorize cease center cerebrate chagrin chamber char characterise charm chart
  check cheer cheese chelate cherish chevvy chevy chill chivvy chivy choose circumvolute class classify cloister cloud
  coal coconspire coexist cogitate cognise cognize cohabit coincide collate collide colligate collocate collude combine
  combust comfort commemorate commiserate commove companion company compare compassionate compensate complect complot
  compose comprehend comprise compute concenter concentre concern conciliate conclude concord concretize condole confirm
  conflagrate conflict conform confound confuse confute conjecture conserve consider consist console conspire
  constellate consternate constitute construe contain contemn contemporise contemporize continue contradict contrast
  converge cooccur copyedit copyread correlate correspond corroborate coruscate cost cotton counterbalance counterplot
  counterpoint counterpoise counterpose countervail counterweight covet cow craze credit crest crystalise crystalize
  crystallise cube dangle dateline datemark daunt dawn debate decide deck deduce deduct deem defer define deflagrate
  defy dehumanise dehumanize deify deject delight delimit delimitate delineate demarcate demean depend depress derange
  derive desert deserve desire desolate despair despise despond detest devil diagnose dichotomise dichotomize differ
  differentiate dillydally disaccord disaffect disappoint disapprove disbelieve discombobulate discomfit discompose
  disconcert discontent discontinue discord discountenance discredit discriminate disdain disembroil disenchant
  disesteem disgruntle dishearten disillusion disincline disinvolve dislike dismay disorder dispirit displease disprove
  disquiet dissatisfy distance distinguish distract distrust disturb dither divaricate domicile domiciliate dominate
  domineer dot dote doubt douse dovetail downgrade dowse dread drench drizzle drool dumbfound dun dwarf dwell earmark
  eclipse elate electrify elicit elide embank embarrass embitter embody embolden embrace embroil emote empathise
  empathize emulate enamor enamour encamp enchant encompass end endanger endear endure enfilade engineer engross engulf
  enjoy enkindle enliven enrage enrapture ensue entail entangle enthral enthrall enthuse entrance envenom envy epitomise
  epitomize equal equate equilibrise equilibrize err esteem estimate eternize evaluate eventuate evoke examine
  exasperate exceed excel excerpt excite exclude excruciate execrate exemplify exhibit exhilarate exist expect expire
  explore externalise externalize exult factor factorise factorize falter fare fascinate fathom faze fear feature feel
  ferment figure filiate fit fizzle flabbergast flame flank flare flocculate floor flummox fluster focalise focalize
  focus foil footle forbear forego foreknow foreordain foresee forget forsake fraction freak freewheel fret fright
  frighten front fry fume fuss galvanise galvanize gauge gentle gibe gladden glamorize glamourise goad google grade
  gratify gravel gravitate grieve grizzle grok group grudge gruntle guess gutter halve hamstring hanker harass harbor
  harbour harmonise harmonize harry hassle hate haze hearten hector hesitate hold holiday homologize honeymoon hoodoo
  hope horrify house housebreak housekeep hover hulk humanise humanize humble humiliate hypostatise hypostatize
  hypothesise hypothesize idealise idealize identify idolise idolize ignite imbricate immortalise immortalize impend
  imperil implicate impress impute incline include incriminate inculcate inculpate incur indispose individualise
  individualize individuate indoctrinate indwell inebriate infatuate infer infuriate infuse ingratiate inhabit inhere
  initialise initialize inspire insure intend interconnect interdepend interest interiorise interiorize interlink
  internalise internalize interpolate interpret interrelate intimidate intoxicate intrigue introspect intuit invigorate
  invite involve iridesce irk irritate jar jeopardise jeopardize jibe jilt jog joint joy judge jumble jut keen keep key
  kindle know lack lallygag lament lap larn last learn lenify librate lie lighten like liken line linger link lipread
  liquefy literalise literalize litter live loaf loathe localise localize lodge loiter loll lollygag long loom love
  lowball lubricate lull luminesce lurk madden maintain major mapquest master mastermind match matter measure meditate
  memorise memorize menace mensurate merit miff mire mirror misapprehend misbelieve miscalculate miscegenate misconceive
  misconstrue miscreate misdate misestimate misgauge misgive misidentify misjudge misread misremember misspend mistake
  mistrust misunderstand mizzle mollify monumentalise monumentalize mortify mourn mull multiply mummify muse mystify
  mythicise mythicize nark necessitate need negate neglect neighbor neighbour nerve nest niggle nonplus nucleate number
  obsess obviate offend offset omit opalesce opt orient originate oscillate osculate outbalance outclass outlast outlive
  outnumber outrage outrank outride outshine outstay outwear overarch overawe overbalance overbear overcapitalise
  overcapitalize overcast overcloud overcompensate overestimate overgrow overhang overjoy overlap overpopulate overrate
  overreact override overrule overshadow overspread overstay overtop overvalue overwhelm overwinter pacify panic
  parallel parse partake patter pause peeve perennate peril perpetuate perplex persist personify pertain perturb pester
  philosophise philosophize phosphoresce pick piddle pig pine pinnacle pique pity placate plague plan plat please plot
  plumb ponder populate pore pose possess postdate postpone pother pout precede predate predestinate predetermine
  predispose predominate preexist prefer prejudge prelude premeditate premiss preoccupy preordain preponderate preserve
  presume presuppose pretermit prevail pride prioritise prioritize probate procrastinate proofread prorate prorogue
  protrude protuberate prove provoke psychoanalyse psychoanalyze pullulate purpose puzzle qualify quantise quantize
  quarter quit radiate radiolocate rag rage rain ramble ramp range rank rankle rate ratiocinate ray react read realize
  reappraise reason reassess reassure reattribute recalculate recall recapture reckon reclassify recognize recollect
  reconsider reconstruct redefine reevaluate reexamine refrain refresh regard regret reify reignite reincarnate reject
  rejoice rekindle relate relativise relativize relearn relent relish relive rely remember remind reminisce reorder
  repent represent reprieve reprobate repute require reread resemble resent reshape reside resist resolve respect
  respite resplend respond result resurge retail retain rethink reticulate retrain retrospect revere reverence review
  revolutionise ridge rile rim rime rival rivet romanticise romanticize room roughhouse rue rusticate rut sadden saint
  satisfy savor savvy scale scandalise scandalize scare schedule scheme scintillate scorn scruple scry secern secernate
  seethe select separate sequence serve severalise severalize sex shack shade shape share sheet shelter shelve shew
  shillyshally shimmer shine shock shore shortlist sicken situate skip skulk slant slate sleet slight slot sluice
  smoulder snow sojourn solace solve soothe sorrow span sparkle spat speculate spellbind spelunk spend spiritualise
  spiritualize spite spook sport stagnate stall standardise star startle steel steep stem stereotype stew still stink
  storm straddle stretch stud study stultify stump subedit subordinate subsist substantiate subsume subtend subtilize
  subtract suffice suit sulk sum summarise summer superordinate surmise surpass surprise survey survive sustain swamp
  swarm swot syllogise syllogize sympathise sympathize synchronise synthesise synthesize table tally tangle tarry tease
  teem tend tent terrify tessellate theorise theorize think threaten tolerate top torment torture total tower trace
  train trance tranquilize tranquillise tranquillize transcend transfix transmigrate tribulate trifle trouble truckle
  trust twin typify unbalance underestimate underlie underrate understand understudy undervalue unhinge unlearn unlive
  unman unnerve unsettle untune upgrade uphold uplift uprise vacation vacillate valuate value vegetate venerate verge
  verify vex view violate waffle wait want wanton waver weather weekend weigh whelm winkle winter wish withstand wonder
  worry worship wow yaw yearn yen zap
adjective: >-
  abandoned abashed abbreviated abdominal aberrant abhorrent abiding abject ablated ablaze able abnormal abominable
  abounding above aboveground abroad abrupt absent absentminded absolute absorbed absorptive abstract abstracted
  abstractive absurd abundant abused academic accelerated acceptable accepted accepting accidental accompanied
  accompanying accomplished accrued accumulated accurate accusative accusing accustomed aching acoustical acquainted
  acquired acrobatic activated active actual acute adamant adaptable adapted addicted additional addlebrained addressed
  adept adequate adjacent adjectival adjusted administrative admirable admissible adopted adrenal adroit advanced
  advancing advantageous adventurous adverbial adverse advertised advisable aerated aerial aerobic aerodynamic
  aerosolized aesthetic affected affectionate afferent affiliated affixed afflicted afire aflame aflare afloat aforesaid
  afraid agape aged aggressive aghast agile agitated agricultural ahead ahorseback ailing aimless airborne airless airy
  akin alarmed alert alfresco alien alienated alike alive alkaline all alleged allied alligatored allocable allowable
  alone aloof altered alternate alveolar amazed amazing amber ambiguous ambitious ambivalent amenable amended amiable
  amicable amiss amorous amorphous ample amused amusing anaerobic analeptic analogous analytic analytical anastomotic
  anatomic anatomical ancestral ancient anemic angelic angry anguished angular anhydrous animate animated annihilating
  annoyed annoying annual anomalous anomic anonymous another answering antagonistic antebellum anterior anti antibiotic
  antic anticipated antique antiseptic antithetical antithyroid antitrust any apart apocalyptic apocryphal apologetic
  apostolic appalling apparent appealing applicable applied appointed appreciable appreciated appreciative approachable
  approaching appropriate approved approximate apt aqueous arable arbitrary arboreal arched archeological arching
  architectural ardent arduous argumentative aristocratic armed armored aroused arranged arrogant arterial arteriolar
  articulate artificial artistic arty ascending ascertainable ashamed ashen asleep aspiring assertive assigned assorted
  assumed assured asteroidal astonished astonishing astounding astral astringent astronomical astute asymmetric
  asymptotic atheistic atheromatous athletic atmospheric atomic atrophic atrophied attached attained attempted attentive
  attired attractive attributable atypical audacious audible austere authentic authoritarian authoritative authorized
  automatic automotive autonomic available average avowed awaited awake awakened aware away awed awestruck awful awkward
  awry axial axiomatic babelike backward bacterial bad baffling baggy baked balanced bald balding baleful balking banal
  bandaged bankrupt barbaric barbed bare barefoot baronial baroque barren based bashful basic basophilic bated battered
  battleful bawdy beaded beady beaming bearded beardown beaten beautiful bedfast bedraggled beefy befuddled beguiling
  behavioral belated believable belligerent beloved belowground bended beneficial benevolent bespectacled bestial
  bestubbled betrothed bewhiskered bewildered bewitched biblical big bigger bilateral bilingual billion billowing
  bimolecular binomial biochemical biographical biological biomedical bipartisan biting bitter bittersweet bizarre black
  blackened bladed blanched bland blank blasphemous blasting blatant blazing bleached bleak bleary blessed blighted
  blind blinded blindfolded blinking blissful blistering blithe blockading blond bloodless bloodstained bloodsucking
  bloodthirsty bloody blown blue bluish blunt blurred blushing blustery boastful bogus boisterous bold bony booked
  booted borderline bored boring born both bottomless botulinal bouffant bound bounded boundless bovine bowed boxed
  boyish braced brackish braided brainy branched branded brash brassy brave brazen breathless brief bright brilliant
  brindle brisk brittle broad brocaded broke broken bronchial bronchiolar bronzed brotherly brown brownish brushed
  brushy brutal bucolic budgetary built bulging bulky bullnecked buoyant burdened bureaucratic buried burly burned
  burning burnt bushwhacking bushy businesslike bustling busy buttoned buttressed buzzing cackly cadaverous cagey
  calculated calculating callous calloused calm calorimetric candid canonist canonized cantering capable capitalist
  capitalistic captivating cardiovascular carefree careful careless careworn carnal carpeted carved carven casebook
  cassocked casual catapultian catastrophic catatonic categorized catholic causal causative ceaseless celestial
  centenary centered central centralized ceramic cerebral certain certified challenging chambered changed changing
  chanted chantlike chaotic charged charitable charming cheap cheerful cheery chemical cherished chestnut chic chief
  childish childlike chilling chilly chinked chinless chipper chiseled chivalrous chockful choked choosy choreographic
  christian chronic chunky churchgoing churning cinematic circular circulating circumspect civic civil civilian
  civilized clad clammy clamorous clandestine clanging clanking clannish classic classical classificatory classified
  classless clean clear cleared clearheaded clerical clever clinched clinical clockwise clogged clogging clonic close
  closed clothed clotted clouded cloudy clumsy cluttered coarse coarsened coastal coated coaxial coaxing cockeyed cocky
  coexistent cognate coherent cohesive cold collapsible collective collegiate colloidal colloquial colonial colored
  colorful colorless colossal colour columnlike combatant combinable combined cometary comforted comforting comic
  commanding commendable commensurate commercial committed common commonplace commonsense communal communicative
  communistic compact comparable comparative compassionate compatible competent competitive complementary complete
  completed complex complicated complimentary composed comprehensive compressed compromising concave concealed
  conceivable concentrated conceptual concerned concerted conciliatory concise concluding conclusive concordant
  concretistic concurrent condemnatory condescending conditional confident confidential confiding confining confirmed
  conflicting confluent confused confusing congenital congested congestive congratulatory congregational congressional
  conjoined conjugal conjugated connected connective conscientious conscious consecutive consequent conservative
  considerable considerate considered consistent consolidated consoling consonantal conspicuous constant constitutional
  constrained constraining constricted constricting constructive consummated consumptive contemplative contemporary
  contemptible contemptuous contented contiguous continental continual continued continuing continuous contraband
  contractual contradictory contrasting contributing contributory contrived controlled controversial convenient
  conventional conversational convex convinced convincing convivial convulsive cooccurring cool cooperative coordinated
  cordial corinthian corporate corporeal correct correlated corresponding corrosive corrugated corrupt cortical
  corticofugal cosmic costly countless countrywide countywide courageous courteous covered cowardly cowled cozy cracked
  crafty craggy cranky craved craven crazed crazy creamy creative credible creditable creedal crested crimson cringing
  crippled crippling crisp crisscrossed critical crocketed crooked cropped crossed crotchety crowded crowned crowning
  crucial crude cruel crumpled crushed crushing crusted crying cryptic cubist cultural cultured cumbersome cumulative
  curious curled curling curly curricular cursed cursory curtained curved curving custodial customary cute cylindrical
  cynical dabbled daily dainty damaging damn damned damp dangerous dank dapper dappled dark darkening darned dashing
  dated dauntless dazed dazzling dead deadened deadly deaf deafening dear deathlike deathly debilitating decadent
  decayed decent deceptive decisive declarative declared decorative decreasing dedicated deductible deductive deep
  defective defensible defensive defiant deficient definable defined definite definitive deflated deformational deformed
  dejected delayed deliberate delicate delicious delighted delightful demanding democratic demonstrable demonstrated
  demure demythologized denominational dense dental denuded departed departmental dependable dependent depleted
  deplorable deprecating deprecatory depressed depressing deranged derisive derived descending descriptive deserted
  deserved designed desirable desired desolate despairing desperate despicable despised despondent destroyed destructive
  desultory detachable detached detailed detectable detected determinable determinate determined determining devastating
  developed developing developmental deviant devilish devious devoted devotional devout dexterous dextrous diachronic
  diagnostic diagonal diagonalizable diaphyseal diatomic dictated dietary different differentiable differentiated
  difficult diffident diffuse diffused diffusing digestible digestive dignified dilapidated diligent dilute dim
  dimensional dimensioning diminished diminishing diminutive dingy diplomatic direct directed directing directional
  dirty disabled disabling disappointed disappointing disarming disastrous discarded discernable discernible discerning
  disciplined disconcerted disconcerting discontented discorporate discouraged discouraging discourteous discovered
  discrete discretionary discriminating disdainful diseased disembodied disfigured disguised disgusted disgusting
  disheartened disheartening disheveled dishonest disillusioning disintegrative disinterested disjointed dismal dismayed
  dismaying disobedient disordered disorderly disorganized disparate dispassionate dispersed displeased dispossessed
  disputable disqualified disruptive dissatisfied dissimilar dissolved distal distant distinct distinctive distinguished
  distortable distorted distraught distressed distressing distributive disturbed disturbing divergent diverse
  diversified divided divine divisive divorced dizzy docile doctrinaire doctrinal dogged dogging doglike dogmatic
  doleful domestic dominant dominated dominating domineering done doped dormant dosed dotted doubtful down downcast
  downhill downtrodden downward drab drafty dragging dramatic draped drastic draughty drawn dreadful dreamed dreamlike
  dreamy dreary drenched dressed dried drifting drilled driven driving drizzling drowsy drugged drugless drunk drunken
  dry dual dubious due dull dulled dumb dumfounded duplicable durable dusky dusty dwindling dynamic each eager eared
  early earned earsplitting earthbound earthlike earthshaking earthy eastern eastward easy eatable ebullient
  ecclesiastical eclectic economic economical ecstatic edematous edentulous edged edgy edifying educated educational
  effective efficacious efficient effortless egocentric eight eighteen eighteenth eighth eighty elaborate elapsed
  elastic elderly eldest elected electoral electric electrical electrifying electronic electrostatic elegant elemental
  elementary elevated eleven eleventh elfin eligible elongated eloquent elusive emaciated emancipated embarrassed
  embarrassing embedded emblematic embodied emboldened emergent emerging emeritus eminent emotional emphatic
  emphysematous empirical employed empty enabling enchained enchanted endearing endless endothelial endowed enduring
  energetic enervating enforceable enforced engaged engraved engrossed engrossing enigmatic enjoyable enlarged
  enlightened enormous enough enraged ensuing entangled enterprising entertaining enthusiastic entire entitled
  enveloping envious environmental enwrapped enzymatic eosinophilic ephemeral epileptic epiphyseal epistolatory equal
  equipotent equipped equitable equivocal erect ergotropic eroded erotic erratic erroneous ersatz erudite erythroid
  escaped esoteric essential established estranged estranging eternal ethereal ethical ethnic etymological eugenic
  euphoric evaluative evangelical evasive even eventual everlasting every everyday evident evidential evolutionary exact
  exaggerated exalted exasperated exasperating excellent exceptional excessive excitatory excited exciting exclusive
  excruciating exempt exhausted exhausting exhaustive exhilarating existent existential existing exotic expanded
  expectable expectant expected expedient expendable expensive experienced experiential experimental explanatory
  explicit exploratory explosive exposed expository express expressed expressible expressionless expressive exquisite
  extant extended extensive external extinguished extra extralegal extramarital extraneous extraordinary extravagant
  extreme exuberant exultant eyed eyelike fabled fabulous faced facetious facilitatory factual faded faint fair faithful
  fake fallen falling fallow false famed familiar famous fanciful fantastic far faraway farther fascinated fascinating
  fascist fashionable fast fastened fastidious fat fatal fateful fatigued fattening fatty favorable favored fearful
  fearless feasible feathered featured featureless fecund federal feeble feline feminine ferocious ferromagnetic fertile
  fervent festive fetching fetid feudal feverish few fibrocalcific fictional fictive fiendish fierce fiery fifteen
  fifteenth fifth fiftieth fifty figurative filmed filthy final financial fingered finicky finished finite first
  firsthand fiscal fitting five fixed flaming flaring flashy flat flattened flawless flecked fleeting fleshy flexible
  flimsy floating flooded floral florid flourishing flowing fluent fluffy fluorescent flushed flying foamy focal folksy
  follicular following fond foolhardy fooling foolish foolproof footloose foppish forbidden forced forceful forceless
  foregoing foreign foremost forensic foreseeable forfeit forgetful forgotten forked forlorn formal formalized formed
  former formidable forthright fortified fortunate forty forward foul fouled four fourfold fourteen fourteenth fourth
  fractional fragile fragmentary fragmented fragrant frail framed frank frantic frayed free freehand freelance
  freewheeling frenzied frequent fresh friable fried friendly frightened frightening frightful frigid fringed frivolous
  frontal frostbitten frothing frowzled frozen fruitful fruitless frustrated frustrating fueled fugal full fumbling
  functional fundamental fundamentalist fungal funny furious furnished furry further furtive fusiform fussy futile
  fuzzed fuzzy gainful galling galvanic gaping garbed garbled gaseous gathered gauche gaudy gaunt gauntleted gay general
  generalized generous genetic genial gentile gentle gentlemanly genuine geographic geographical geological geometric
  geometrical germinal gerundial gesticulating ghastly ghostlike ghostly gibelike gifted gigantic gilded gilt gingerly
  girlish given glad glamorous glaring glassless glassy glazed gleeful glinting glistening glittering global glomerular
  gloomy glorified glorious gloved glowering glowing glued glum goddam goddamn goddamned godforsaken godless godlike
  golden good gorgeous gory gossamer governing governmental gowned graceful gracious graded gradual graduated grammatic
  grammatical grand grandiose granted granular granulocytic graphic graphical grassroots grateful gratified gratifying
  gratuitous gravid gravitational gray greasy great greater greatest greedy green gregarious grey grievous grim grimy
  gritty grizzled groggy groomed grooved gross grotesque groundless growing grown gruesome gruff gubernatorial guided
  guileless guilty gullible gummy guttural gymnastic habitable habitual hackneyed haggard haired hairless hairy halfway
  hallowed handicapped handled handless handmade handsome handwoven handwritten handy hapless happy harassed hard
  hardened hardworking hardy harmful harmless harmonic harmonious harsh hasty hated hateful hatless haughty haunted
  haunting hazel hazy headed headless headstrong healthful healthy heard heartening hearty heated heavenly heavy
  hebephrenic hectic heedless hefty held helpful helpless hemispherical hemolytic henpecked heraldic herculean hermetic
  heroic hesitating heterogeneous heterozygous hidden hideous high higher hilar hilarious hired historic historical
  hitless hoarse homegrown homely homemade homesick homicidal homogeneous homozygous honest honorable honored hooked
  hopeful hopeless horizontal horrible horrid horrified horrifying hospitable hostile hot hourly hoydenish huddled huge
  human humane humanistic humanitarian humble humiliating humorous hungry hunted hurried hurrying husky hyaline
  hydrophilic hydrophobic hydrous hyperbolic hyperemic hyperfine hypertrophied hypoactive hypophyseal hypothalamic
  hypothetical hysterical icy idealized identical identifiable identified idiomatic idiosyncratic idiotic idle idolized
  idyllic ignorant ill illegal illegitimate illicit illiterate illuminating illusionary illusory illustrative
  illustrious imaginary imaginative imitative immaculate immaterial immature immediate immense imminent immoral immortal
  impacted impaired impartial impassable impassioned impatient impeccable impelled impending imperative imperfect
  imperial imperious impersonal impervious impious implacable implicated implicit implike imploring important imposing
  impossible impotent impractical imprecise impregnable impressive improbable improved improvised impudent inaccurate
  inactive inadequate inadvisable inane inanimate inappropriate inaudible inboard incalculable incandescent incapable
  incarnate incensed incertain incessant incidental incisive inclined inclusive incoherent incoming incompatible
  incomplete inconceivable inconsiderable inconsistent inconvenient incorrect increased increasing incredible incurable
  indebted indecent indefatigable indefensible indefinable indefinite indelible indelicate independent indescribable
  indeterminate indifferent indignant indirect indiscriminate indispensable indistinct individualized indolent indoor
  indubitable induced indulgent industrial industrious ineffable ineligible inept inert inescapable inevitable
  inexcusable inexhaustible inexorable inexpensive inexperienced inexplicable inexpressible inextricable infallible
  infamous infantile infected infectious infective inferential inferior infernal infertile infinite infirm inflamed
  inflammatory inflated inflected inflexible influent influential informal informed infrequent infuriating ingenious
  inglorious inhabited inherent inhibited inhibitory inhospitable inhuman inhumane initial injured innate inner innocent
  innumerable inoperable inorganic inquiring inquisitive insane inscribed inscrutable insensitive inseparable
  insignificant insistent insolent insoluble inspirational inspired inspiring instantaneous instinctive institutional
  instructional instructive instrumental insubstantial insufficient insulting insuperable insured insurmountable intact
  integral integrated intellectual intelligent intelligible intended intense intensifying intensive intentional
  interdependent interested interesting interfaith interfering interlobular interlocking intermediate intermeshed
  interminable intermittent intermolecular internal international interpersonal interpretable interpretative
  interrelated intersecting interspecies interstate interstellar interstitial interwoven intimal intimate intolerable
  intractable intrapulmonary intricate intrinsic introductory introjected introspective intrusive intuitive invaluable
  invariable invariant inventive inverted investigative inveterate invincible inviolate invisible inviting involuntary
  involved invulnerable inward iodinated iodinating ionic ionized irksome ironic ironical ironlike ironshod irrational
  irreconcilable irreducible irregular irrelevant irremediable irreparable irresistible irresolute irresponsible
  irreversible irrevocable irritable irritating isolated isolationist isothermal isotonic isotopic isotropic jaded
  jagged jammed jangling jarring jaunty jazzy jealous jerky jetting jeweled jingling jocose jocular joined jolly jolted
  jovial joyous jubilant judicial juicy jumbled jumpy just jutting juvenile keen keyed khaki killable kindled kindly
  kindred kinesthetic kinetic kittenish knifelike knightly knotted knotty knowing knowledgeable known kosher labeled
  labile laborsaving laced lacking lactating lacy laden ladened ladylike laid lamblike landlocked landscaped languid
  lanky lapsed large larger larval last lasting late latent later latest latter lavender lavish lawless lax lay lazy
  leaded leaden leading lean leaning learned leathered leavened leering legal legendary legged leggy legislative
  legitimate lengthy lessened lesser lethal levelheaded lewd lexical liable liberated licensed lifeless lifelike
  lifelong lifted lighted lighthearted like likely limited limiting limitless limp linear lined lingual linguistic
  lipped listed listless lit literal literary literate lithe littered little livable live lively livid loaded loathsome
  lobular local located lofty logical logistic lone lonely long longstanding looking loose looted lordly lost loud
  lovely loving low lowered lowering lowly loyal lucid lucky ludicrous lugubrious lukewarm lumbar luminescent luminous
  lumpish lunar lurid luscious lush lusty luxurious lyrical macabre machinelike macromolecular maddened maddening made
  magical magnetic magnificent magnified main maintained majestic major makeshift maladroit malformed malign malposed
  mammalian mammoth mandatory mangled maniacal manic maniclike manned mantic manufactured many marbleized marginal
  marital marked marketable maroon married martial marvelous masculine massive masted masterly matched matching maternal
  mathematical matted mature mauve maximal maximum meager mean meandering meaningful meaningless measurable measured
  meaty mechanical mechanistic mechanized median medical medieval meditative meek megakaryocytic melodic melodious
  melodramatic memorable menacing mendacious menial mental merciful merciless mercurial mere meritorious merry
  mesenteric messy metabolic metallic metaphysical meteoritic meteorological methodical metropolitan microbial
  microscopic microsomal mid midway midwestern mighty migratory mild militant military million mimetic mincing mindful
  mindless minimal minimized minimum ministerial minor miraculous misbranded miscellaneous mischievous miserable
  misguided misleading misplaced misrelated missing mistaken misty misused mitral mixed mobile moblike mock mocking
  modal modeled moderate modern modernized modest modified moist molal molecular molten momentary momentous monastic
  monaural monkish mononuclear monophonic monotone monotonous monstrous monthly monumental moonlit moral moralistic
  morose morphemic morphologic morphophonemic motional motionless motivated motivating mottled mountainous mounted
  mournful mousy moving much muddied muddleheaded muddy muffled multilateral multiple multiplied multitudinous mum
  mundane municipal murdered murky muscular musical mustached mutational mute muted mutual myeloid myocardial myriad
  mysterious mystic mystical mythic mythological nagging naive naked nameless narrow narrowed nasal nascent nasty natal
  national nationalistic nationwide native natural naturalized nauseated nautical naval neanderthal near nearby
  nearsighted neat nebulous necessary necrotic needed needless negative neglected negligent negligible negro negroid
  neighboring neocortical neoliberal nerveless nervous netlike nettlesome neurological neuromuscular neuronal neurotic
  neutral neutralized new newborn next nibbed nice nighted nightmarish nihilistic nilpotent nimble nine nineteenth
  ninety ninth noble nociceptive nocturnal nodular noisy nominal nonassertive nonchalant nonchurchgoing noncompetitive
  nondescript nonenzymatic nonequivalent nonexistent nonfunctional nonionic nonlinguistic nonmetallic nonobservant
  nonparticulate nonpartisan nonpolitical nonproductive nonresident nonspecific nonverbal nonvolatile normal northerly
  northern nosed nostalgic notable noted noteworthy noticeable notorious nourished nubile nuclear null numb numbing
  numerical numerous numinous nutritional nutritive oaken obdurate obedient objectionable obligated obligational obliged
  oblique oblivious obnoxious obscene obscure obsequious observable observant observational observed obsessed
  obsolescent obtainable obvious occasional occipital occluded occlusive occupational occupied ocular odd odious off
  offbeat ohmic oiled oily old older oleophilic oleophobic olive ominous omniscient oncoming one onetime only onshore
  opalescent opaque open opened operatic operating operational operative opinionated opportunistic opposed opposing
  opposite oppressed optical optimal optimistic optimum opulent oral oratorical orbital orchestral ordered orderly
  ordinary organic organizational organized oriental oriented original ornate ornery orthodox orthographic orthopedic
  osseous ostentatious other out outclassed outdated outdoor outer outgoing outlined outlying outmoded outraged
  outrageous outright outside outspoken outstanding outward over overactive overall overbearing overconfident
  overcurious overdone overgrown overhand overheated overloaded overlooked overnight overpriced overprotective
  overriding overseas oversized overt overturned overvaliant overweight overwhelming owing own owned oxidised pacific
  packed padded paid painful painless painted paired pale paleocortical pallid palpable panicked panoramic papal papery
  papillary paradoxical paramagnetic parametric paramount paranoid parched pardonable parental parked parliamentary
  parochial parrotlike parted partial particular particulate partisan passionate passive pasted pastelike pastoral pasty
  patched paternalistic pathetic pathless pathogenic pathologic pathological patriarchal patriotic patristic patronizing
  paved payable peaceable peaceful peaked peaky pearly peculiar pedagogical pedantic peevish pelvic penciled pending
  penetrating pensive penultimate peopled perambulating perceived perceptible perceptive perceptual percussive
  peremptory perennial perfect perfumed perfunctory perilous periodic peripheral perky permanent perpetual perplexed
  perplexing persistent personal personalized persuasive pert pertinent pervasive perverse pessimistic pestered
  pestering pestilential petite petticoated pharmaceutical philanthropic philharmonic philological philosophic
  philosophical phonemic phonetic phonic phonologic phony phosphorescent photographic physical physiologic physiological
  pianistic pictorial pictured picturesque piezoelectric pigheaded pinched pink piratical pitched piteous pithy pitiable
  pitiful pitiless placating placid plain planar planetary planned planted plastered platitudinous platonic plausible
  playable played playful pleading pleasant pleased pleasing plentiful pleural pliant plump plumping pluralistic plush
  poetic poignant pointed poised polar polemical polished polite politic political polluted polytonal pomaded pompous
  ponderous poor popular populated populous porous portable portentous positive possessed possessive possible posterior
  posthumous postwar potent powdered powdery powered powerful powerless practicable practical practiced practised
  pragmatic precarious precast preceding precious precise precocious preconceived precooked precooled predetermined
  predictable predictive predigested predisposed preeminent preexistent preferable preferential preferred pregnant
  prehistoric prejudiced prejudicial preliminary preliterate premonitory preoccupied prepackaged preparative preparatory
  prepared prepositional preposterous prepubescent prepupal prescribed present presentable presentational preserved
  presidential pressing presto pretended pretty prevailing prevalent preventive previous prewar priceless prickly
  primary prime primed primeval primitive printable prior private privileged prizewinning pro probable procedural
  processed proclaimed procreative prodigal prodigious productive profane professional proficient profitable profound
  profuse progressive projected prolific prolonged prominent promising promotional prompt prone pronounced
  propagandistic proper prophetic propitious proportional proportionate prosodic prospective prosperous prostrate
  protecting protective proteolytic protestant protogeometric prototypical proud proved proverbial providential
  provincial provisional provocative proximal proximate prurient psychiatric psychic psychical psychological
  psychopathic psychotic pubescent publicized published puckish puffed pulmonary pulseless pulverized punctured pungent
  punishable punitive puny puppyish pure purple purposeful pursuant pursuing puzzled puzzling pyknotic quaint qualified
  qualitative quantitative quarrelsome quarterly quasi quavering queer querulous questionable quick quicksilver
  quiescent quiet quilted quixotic racial racy radial radiant radioactive raftered ragged raised rampant random ranging
  rangy ranked raped rapid rare rarified rasping ratable rational rationed raucous raw readable ready real realistic
  reasonable reassured reassuring rebellious reborn receding recent receptive reciprocal reckless reclaimed recognizable
  recognized reconciling reconstructed recorded recoverable recreational rectangular recurrent red reddish redheaded
  redoubled redoubtable reduced redundant reeking refined reflective reformed refractory refreshed refreshing
  refrigerated regal regardant regenerating regimental regional regular regulated regulatory rejected related relative
  relativistic relaxed relaxing relentless relevant reliable relieved religious reluctant remaining remarkable remedial
  remorseful remorseless remote removed remunerative rending renewed renewing repayable repeated repentant repetitious
  repetitive reported reposeful reprehensible repressed repressive reproducible repulsive reputable required resentful
  residential residual resiny resistant resistive resolute resolved resonant resounding respectable respected respectful
  respective respiratory resplendent responsible restive restless restrained restricted restricting restrictive
  resultant retained retaliatory retarded retentive reticulate retinal retired retiring retrogressive revealing revered
  reversible revised revolutionary rewarding rhythmic rhythmical rich rickety riddled ridiculous righteous rightful
  rigid rigorous rimless riotous ripe ripping rising risky roasted robust rocklike rocky roiling rolling romantic rosy
  rotary rotated rough roughhewn roundabout rounded rousing royal rubberlike rubbery rudderless ruddy rude rudimentary
  ruffled rugged ruined ruinous ruled runaway rural rusted rustic rusty ruthless rutted sacred sad sadistic safe
  sagacious sagging said salable salacious salient salivary sallow salty salubrious salutary same sanctified sandy sane
  sanguineous sapphire sarcastic sarcolemmal sardonic satanic satiric satirical satisfactory satisfied satisfying
  saturated savage saved savory scaled scalloped scant scanty scarce scarecrowish scared scarred scathing scattered
  scenic scented scheduled schematic schizophrenic scholarly scholastic schoolgirlish scientific sclerotic scorched
  scorching scoreless scornful scoured scraggly scrambled scratchy scrawny screaming screechy scriptural sculptural
  sculptured scurrying seafaring searching seasonal seated secluded second secondary secondhand sectioned secular secure
  sedate sedentary seductive seeming seeping seething segmental segregated seismic select selected selective selfish
  semantic semiempirical semiliterate semiprecious semipublic semiskilled senatorial senile sensational senseless
  sensible sensitive sensory sensual sensuous sentient sentimental separable separate separated septic sequential serene
  serial serious serological serviceable servile settled seven seventeen seventeenth seventh seventy several severe
  sexual sexy shabby shackled shaded shadowed shadowy shaggy shaken shaky shallow shameful shaped shapeless shapely
  shared sharp shattered shattering shaved shaven sheeplike sheer sheltered shielded shifting shining shiny shipshape
  shivery shocked shocking shod short shortened shortsighted shouldered showy shrewd shrewish shrieked shrill shriveled
  shuddering shut shy sick sickish sickly sidelong signed significant silenced silent silky silvery similar simple
  simplex simplified simplistic simulated simultaneous sincere sinewy sinful single singular sinister sintered sinuous
  sinusoidal situated six sixteen sixteenth sixth sixty sizable sized sizzling skeletal skeptical skilled skillful
  skinny slack slanted slanting slashed slashing sleek sleeping sleepy slender sliding slight slim slippered slippery
  slipping slivery sloping sloppy slovenly slow sluggish sluicing slurred sly small smaller smallish smart smoldering
  smooth smothered smothering smug snappy snobbish snug snuggled soaring sober sobering social socialist socialistic
  socialized societal socioeconomic sociological sodden soft softened soiled solar sole soled solemn solid solitary
  soluble solved somatic somber sombre some somnolent sonorous sooty sophisticated sorbed sordid sore sorrel sorrowful
  sorry sought sounding soundproof sour southbound southeastern southern spaced spacious spare sparkling sparse
  spasmodic spatial special specialized specific specified speckled spectacular spectral specular speculative speedy
  spellbinding spellbound spherical spic spidery spiked spineless spirited spiritual spiteful splashed splattered
  splendid splintery splitting spoiled spoken spongy spontaneous sporadic sporting spotless sprightly squalling squared
  squashed squat squeaky stabilized stabilizing stable staccato stacked staggering stagnant stained stale stalked
  staminate standardized stark startled startling starved starving stately statesmanlike static statistical statutory
  staunch steadied steady stealthy steamed steaming steep stellar stemmed stentorian stepwise stereophonic stereotyped
  sterile sterling stern sternal sticking sticky stiff still stilted stimulating stinging stocky stoical stolid stooped
  storied stormy stout straggling straight strained straitlaced stranded strange strangled strategic stratified streaked
  streaming streamlined strenuous stressed stretched stricken strict striking stringy striped strong structural
  structured struggling strung stubborn studded studious stuffed stuffy stung stunned stunning stupefying stupendous
  stupid sturdy stylistic stylized suave subconscious subdued subgross subhuman subjective sublime subliterary submerged
  submissive subsequent subservient subsidized substantial substantive subsurface subtle suburban suburbanized
  succeeding successful successive such sudden sufficient suffocating suggestive suitable suited sullen sultry sumptuous
  sunbaked sunburnt sundry sunken sunny sunstruck suntanned superb supercilious superficial superimposed superior
  supernatant supersonic superstitious supine supplemental supplementary supportive supposed supreme sure surging surly
  surmounted surprised surprising surrounded surrounding surviving susceptible suspended suspicious swaggering
  swaybacked sweeping sweet swelled sweltering swift swinging swingy swollen sworn symbolic symmetric symmetrical
  sympathetic symphonic symptomatic synchronous synergistic synonymous syntactic synthetic syrupy systematic taboo
  tactile tactual tagged tailored taken talented talismanic talkative talky tall tame tangential tangible tangled tanned
  tantalizing taped tapered tapering tart tasteful tattered taunting taut tawdry tawny taxable taxing taxpaying
  technical technological tedious teen teenage telegraphic telling telltale temporal temporary ten tenable tender
  tenebrous tensional tensionless tentative tenuous tepid terminal terrestrial terrible terrific terrified terrifying
  territorial terse tested textured theatrical theistic thematic theological theoretical therapeutic thermal
  thermodynamic thermometric thick thickened thickening thickspread thin third thirsty thirteen thirteenth thirtieth
  thirty thoriated thorough thoroughgoing thoughtful thoughtless threadbare threatened threatening three thrifty
  thrillful thrilling thriving thrombosed thronged through thudding thundering thunderous thyroidal thyrotoxic tied
  tight tiled tilled tilted timbered timed timely timeworn timid tingling tiny tipsy tired tireless tiresome tiring
  titanic titillating titled tittering toiling tokenish tolerable tolerant tonal toned tongued topical topographical
  topped tormented torn torpid tortuous tortured torturing total totalistic totalitarian totemic tottering touched
  touching tough tousled toxic traceable traditional tragic tragicomic trained traitorous tranquil transcendent
  transcendental transcultural transformed transitional translucent transmissible transmitted transparent transpiring
  transplantable transverse trapped traveled treacherous treasured treated treble trembling tremendous triangular tribal
  trichrome tricolor trigonal trite triumphant trophotropic tropical troubled troublesome truculent true trusted
  trustworthy truthful trying tubular tumultuous tuneful turbulent turned tuxedoed tweedy twelfth twelve twentieth
  twenty twisted two twofold twoscore typical typographic ubiquitous ugly ulcerated ultimate ultra ultramodern
  ultrasonic unabated unable unacceptable unaccompanied unaccountable unachievable unadjusted unaffected unafraid
  unaided unalterable unambiguous unanimous unanswered unarmed unasked unassisted unasterisked unattached unattractive
  unauthentic unauthorized unavailable unavailing unavoidable unaware unbearable unbelievable unborn unbounded
  unbreakable unbroken unbuttoned uncanny uncaused uncertain uncertified unchangeable unchanged uncharged uncheckable
  unclaimed unclean unclouded uncombable uncomfortable uncommon uncompromising unconcerned unconditional unconditioned
  unconnected unconquerable unconquered unconscious uncontrollable unconventional unconvincing uncooperative uncousinly
  uncritical undamaged undaunted undeclared undeniable undepicted under undercover underdeveloped undereducated
  underground underhanded underlying undersea understandable understood underwater underway undesirable undeveloped
  undigested undiluted undiminished undisguised undisputed undisturbed undone undrinkable undue uneasy uneconomical
  unemployed unending unendurable unenthusiastic unerring uneven unexpected unexplainable unexplained unexplored unfair
  unfaithful unfaltering unfamiliar unfastened unfavorable unfertile unfertilized unfettered unfit unfitting unfixed
  unforeseen unforgettable unfortunate unfrosted unfrozen ungainly ungodly ungrateful unguided unhappy unhealthy
  unheated unheeded unheeding unholy unhurried unhurt unified uniformed unilateral unimaginable unimaginative unimpaired
  unimpassioned unimpeachable unimportant unimposing unimpressed unimpressive unimproved uninitiated uninjectable
  unintelligent unintended uninterrupted uninvited uninvolved unique united univalent universal universalistic unjust
  unkind unknown unlawful unlike unlikely unlimited unlined unliterary unloaded unlocked unlovely unlucky unmalicious
  unmarried unmated unmeritorious unmistakable unmixed unmolested unmoved unnatural unnecessary unneeded unnoticed
  unnourished unnumbered unobtainable unoccupied unofficial unopposed unorthodox unpaid unpaintable unpaired
  unparalleled unpatriotic unpaved unperformed unpicturesque unpleasant unplowed unplumbed unpopular unprecedented
  unpredictable unpremeditated unprepared unpretentious unproblematic unprocurable unpromising unprotected unpublished
  unpunished unqualified unready unreal unrealistic unreasoning unrecognizable unrecognized unredeemed unreflective
  unregretting unrelated unreleased unreliable unremarkable unrequited unresponsive unrestricted unruly unsaid
  unsatisfactory unsaturated unscathed unscientific unscrupulous unseeing unseen unselfish unservile unsettled
  unshakable unsharpened unshaved unshaven unshielded unsigned unsloped unsmiling unsold unsolved unspeakable unspoken
  unstable unstained unstilted unstressed unstructured unstrung unsuccessful unsuitable unsuited unsung unsympathetic
  untellable untenable untested unthematic unthinking untold untouched untoward untraditional untrammeled untried untrue
  unused unusual unvarying unventilated unwanted unwarranted unwavering unwed unwelcome unwilling unwise unwitting
  unwomanly unworthy unwrinkled unwritten upbeat upcoming upland upper uppermost upraised upright upstairs upstream
  upward urban urbanized urgent urinary usable useable used useful useless usual utilitarian utmost utopian utter vacant
  vacuolated vague vain valiant valid valuable valueless vanished varied variegated various varying vascular vast
  vehement veiled veined velvety venerable verbal veridical veritable vermilion vernal versatile vertebral vertical very
  vesicular veterinary viable vibrant vibrionic vicarious vicious victorian vigorous vile villainous vindictive violent
  virile virtual virtuous virulent visceral viscoelastic viselike visible visored visual vital vivacious vivid vocal
  vocalic vocational vociferous voiced void volatile voltaic volumetric voluminous voluntary voluptuous votive vulgar
  vulnerable vulpine wailful wainscoted wakeful walking wan wandering warlike warm warmed warming warped wary washed
  wasted wasteful watchful waterproof watery wavy waxed waxen waxlike wayward weak weakened wealthy wearied wearisome
  weary wearying weekly weighted weird welcome welcoming westerly western wet wheezing whiskered white whitewashed whole
  wholesome wicked wide widespread widowed wifely wild willful willing wily windblown winding windy winless winning
  wintry wired wiry wise withered withering witty wobbling wobbly woeful wolflike wonderful wonderworking wondrous
  wooded wooden woolly wordy workable working workmanlike worldly worldwide worn worried worthless worthwhile worthy
  wounded woven wraithlike wrapped wrathful wrenching wretched wrinkled writhed writhing written wrong wry yawning
  yearly yelled yellow yielding yonder young younger youngish youthful zodiacal
adverb: >-
  aback abaft abeam abed aboard aborad about aboveboard abreast across adrift afar afield afoot afresh aft after
  afterward afterwards again ago aground ahorse akimbo alas alee almost aloft along alongside aloud already alright also
  always amain amidship amidships amok amuck anew anon anticlockwise anyhow anymore anyway anyways apace apiece apropos
  aright around asea ashore askance askew aslant astern astraddle astray astride asunder athwart atop awhile backwards
  bannerlike bareback barebacked barefooted before beforehand behindhand belike below beneath besides betimes between
  betwixt beyond boylike breadthways breadthwise broadwise but caudal coastward coastwise connubial contrariwise
  crosstown crossways crosswise daylong deadpan defenceless defenseless disregarding disregardless doggo dolce doubtless
  downfield downriver downstairs downstream downwards downwind earlier earliest eastwards edgeways edgewise either
  elsewhere endways endwise ergo erst erstwhile ever evermore extempore fain farthest faster fastest feetfirst forever
  forevermore forrader forsooth forthwith fucking furthermore furthest gratis haphazard headfirst headlong heavenward
  heavenwards hence henceforth henceforward hereabout hereabouts herein hereinafter hereinbefore hereof hereto
  heretofore hereunder hereupon hither hitherto homeward homewards however hundredfold ibidem incognito indeed indoors
  infra inland inshore insofar insomuch instead inwards irrespective kinda landward landwards legato lengthways
  lengthwise lento less lief likewise literatim longest longwise lowest malapropos maybe mayhap midmost midships
  millionfold molto more moreover most needs never nevermore nevertheless nigh ninefold nohow non nonetheless northwards
  not nowise offhand offhanded offshore oft often oftener oftentimes ofttimes once onstage onward onwards orad otherwise
  outwards overboard overleaf oversea overside passim perforce perhaps pickaback piecemeal plaguey plaguy prestissimo
  pronto quicker quickest quite rallentando rather rearwards regardless scienter seawards seldom seriatim sevenfold
  sidearm sideward sidewards sideway sideways sidewise sixfold skyward skywards slantways slantwise slapdash slower
  slowest someday somehow sometime sometimes someway someways somewhat soon sooner soonest sopping southwards spaceward
  spacewards straightway supra tenfold thence thenceforth thereabout thereabouts thereafter thereby therefor therefore
  therefrom thereinafter thereof thereon thereto theretofore thereunder therewith therewithal thirdhand thither though
  threefold thrice throughout together too twice unawares unbeknown unbeknownst unco underarm underfoot underhand
  underneath unrecognisable upriver upstate upwards upwind verbatim videlicet vivace westwards whence wheresoever
  wherever whopping withal within yeah yet yon
past: >-
  abetted/abet abhorred/abhor abode/abide abought/aby abutted/abut abye/aby accompanied/accompany acetified/acetify
  acidified/acidify acquitted/acquit addrest/address admitted/admit aerified/aerify airdropped/airdrop
  alkalified/alkalify allied/ally allotted/allot am/be ammonified/ammonify amnestied/amnesty amplified/amplify
  anglified/anglify annulled/annul appalled/appal applied/apply arcked/arc are/be argufied/argufy arisen/arise
  arose/arise ate/eat atrophied/atrophy averred/aver awoke/awake awoken/awake babied/baby backbit/backbite
  backbitten/backbite backslid/backslide backslidden/backslide bade/bid bagged/bag ballyragged/ballyrag bandied/bandy
  banned/ban barred/bar barrelled/barrel basified/basify batted/bat bayonetted/bayonet beaten/beat beatified/beatify
  beautified/beautify became/become bed/bed bedded/bed bedevilled/bedevil bedimmed/bedim been/be befallen/befall
  befell/befall befitted/befit befogged/befog began/begin begat/beget begged/beg begirt/begird begot/beget
  begotten/beget begun/begin beheld/behold beholden/behold bejewelled/bejewel bellied/belly benefitted/benefit
  benempt/bename bent/bend berried/berry besought/beseech bespoke/bespeak bespoken/bespeak bestirred/bestir
  bestrewn/bestrew bestrid/bestride bestridden/bestride bestrode/bestride betaken/betake bethought/bethink betook/betake
  betted/bet bevelled/bevel biassed/bias bidden/bid binned/bin bit/bite bitted/bit bitten/bite bivouacked/bivouac
  blabbed/blab blackberried/blackberry blacklegged/blackleg blatted/blat bled/bleed blest/bless blew/blow blipped/blip
  blobbed/blob bloodied/bloody blotted/blot blown/blow blubbed/blub blurred/blur bobbed/bob bodied/body
  bootlegged/bootleg bopped/bop bore/bear born/bear borne/bear bought/buy bound/bind bragged/brag bred/breed
  brevetted/brevet brimmed/brim broke/break broken/break brought/bring browbeaten/browbeat brutified/brutify budded/bud
  bugged/bug built/build bullied/bully bullshitted/bullshit bullwhipped/bullwhip bullyragged/bullyrag bummed/bum
  buried/bury burnt/burn burred/bur bushelled/bushel busied/busy bypast/bypass caballed/cabal caddied/caddie
  calcified/calcify came/come canalled/canal cancelled/cancel candied/candy canned/can canopied/canopy capped/cap
  carburetted/carburet carillonned/carillon carnied/carny carnified/carnify carolled/carol carried/carry casefied/casefy
  catnapped/catnap catted/cat caught/catch cavilled/cavil certified/certify channelled/channel chapped/chap charred/char
  chatted/chat chevied/chivy chid/chide chidden/chide chinned/chin chipped/chip chiselled/chisel chitchatted/chitchat
  chivied/chivy chivved/chiv chivvied/chivy chondrified/chondrify chopped/chop chose/choose chosen/choose chugged/chug
  chummed/chum citified/citify clad/clothe clammed/clam clapped/clap clarified/clarify classified/classify cleft/cleave
  clemmed/clem clept/clepe clipped/clip clogged/clog clopped/clop clotted/clot clove/cleave cloven/cleave clubbed/club
  clung/cling cockneyfied/cockneyfy codded/cod codified/codify cogged/cog coiffed/coif collied/colly combatted/combat
  committed/commit compelled/compel complied/comply complotted/complot concurred/concur confabbed/confab
  conferred/confer conned/con controlled/control copied/copy copped/cop coquetted/coquet corralled/corral
  counselled/counsel counterplotted/counterplot countersank/countersink countersunk/countersink crabbed/crab
  crammed/cram crapped/crap crept/creep cribbed/crib cried/cry cropped/crop crossbred/crossbreed crucified/crucify
  cubbed/cub cudgelled/cudgel cupelled/cupel cupped/cup curetted/curet curried/curry curst/curse curtsied/curtsy
  curvetted/curvet dabbed/dab dagged/dag dallied/dally dammed/dam damnified/damnify dandified/dandify dapped/dap
  dealt/deal debarred/debar debugged/debug debussed/debus decalcified/decalcify declassified/declassify
  decontrolled/decontrol decried/decry deferred/defer defied/defy degassed/degas dehumidified/dehumidify deified/deify
  demitted/demit demobbed/demob demulsified/demulsify demurred/demur demystified/demystify denazified/denazify
  denied/deny denitrified/denitrify denned/den descried/descry deterred/deter detoxified/detoxify devilled/devil
  devitrified/devitrify diagrammed/diagram dialled/dial dibbed/dib did/do dignified/dignify dimmed/dim dinned/din
  dipped/dip dirtied/dirty disannulled/disannul disbarred/disbar disbudded/disbud disembodied/disembody
  disembowelled/disembowel disenthralled/disenthral dishevelled/dishevel disinterred/disinter dispelled/dispel
  disqualified/disqualify dissatisfied/dissatisfy distilled/distil diversified/diversify divvied/divvy dizzied/dizzy
  dogged/dog doglegged/dogleg dollied/dolly done/do donned/don dotted/dot dought/dow dove/dive drabbed/drab dragged/drag
  drank/drink drawn/draw dreamt/dream drew/draw dried/dry dripped/drip drivelled/drivel driven/drive dropped/drop
  drove/drive drubbed/drub drugged/drug drummed/drum drunk/drink dubbed/dub duelled/duel dug/dig dulcified/dulcify
  dummied/dummy dunned/dun dwelt/dwell easied/easy eaten/eat eavesdropped/eavesdrop eddied/eddy edified/edify
  electrified/electrify embedded/embed embodied/embody embussed/embus emitted/emit empanelled/empanel emptied/empty
  emulsified/emulsify enamelled/enamel englutted/englut enrolled/enrol enthralled/enthral entrammelled/entrammel
  entrapped/entrap envied/envy enwound/enwind enwrapped/enwrap equalled/equal equipped/equip espied/espy
  esterified/esterify estopped/estop etherified/etherify excelled/excel exemplified/exemplify expelled/expel
  extolled/extol facetted/facet fagged/fag fallen/fall falsified/falsify fancied/fancy fanned/fan fantasied/fantasy
  fatted/fat featherbedded/featherbed fed/feed feed/feed fell/fall felt/feel ferried/ferry fibbed/fib figged/fig
  finned/fin fitted/fit flagged/flag flammed/flam flannelled/flannel flapped/flap flatted/flat fled/flee flew/fly
  flimflammed/flimflam flipped/flip flitted/flit flogged/flog floodlit/floodlight flopped/flop flown/fly flubbed/flub
  flung/fling flurried/flurry flyblew/flyblow flyblown/flyblow fobbed/fob fogged/fog footslogged/footslog forbad/forbid
  forbade/forbid forbidden/forbid forbore/forbear forborne/forbear fordid/fordo fordone/fordo foredid/foredo
  foredone/foredo foregone/forego foreknew/foreknow foreknown/foreknow foreran/forerun foresaw/foresee foreseen/foresee
  foreshown/foreshow forespoke/forespeak forespoken/forespeak foretold/foretell forewent/forego forgave/forgive
  forgiven/forgive forgone/forgo forgot/forget forgotten/forget formatted/format forsaken/forsake forsook/forsake
  forspoke/forspeak forspoken/forspeak forswore/forswear forsworn/forswear fortified/fortify forwent/forgo fought/fight
  found/find foxtrotted/foxtrot frapped/frap frenchified/frenchify frenzied/frenzy fretted/fret fried/fry frigged/frig
  fritted/frit frivolled/frivol frogged/frog frolicked/frolic froze/freeze frozen/freeze fructified/fructify
  fuelled/fuel fulfilled/fulfil funned/fun funnelled/funnel furred/fur gadded/gad gagged/gag gainsaid/gainsay
  gambolled/gambol gammed/gam gan/gin ganned/gan gapped/gap gasified/gasify gassed/gas gave/give gelled/gel gelt/geld
  gemmed/gem ghostwritten/ghostwrite ghostwrote/ghostwrite gibbed/gib giddied/giddy giftwrapped/giftwrap gigged/gig
  gilt/gild ginned/gin gipped/gip girt/gird given/give glommed/glom gloried/glory glorified/glorify glutted/glut
  gnawn/gnaw gollied/golly gone/go got/get gotten/get grabbed/grab gratified/gratify gravelled/gravel graven/grave
  grew/grow grinned/grin gripped/grip gript/grip gritted/grit ground/grind grovelled/grovel grown/grow grubbed/grub
  guarantied/guaranty gullied/gully gummed/gum gunned/gun gypped/gyp hacksawn/hacksaw had/have hammed/ham
  hamstrung/hamstring handfed/handfeed handicapped/handicap handselled/handsel harried/harry hatchelled/hatchel
  hatted/hat heard/hear hedgehopped/hedgehop held/hold hemmed/hem hewn/hew hiccupped/hiccup hid/hide hidden/hide
  hinnied/hinny hobbed/hob hobnobbed/hobnob hocussed/hocus hogged/hog honied/honey hopped/hop horrified/horrify
  horsewhipped/horsewhip houselled/housel hove/heave hovelled/hovel hugged/hug humbugged/humbug humidified/humidify
  hummed/hum hung/hang hurried/hurry hypertrophied/hypertrophy identified/identify imbedded/imbed impanelled/impanel
  impelled/impel implied/imply inbred/inbreed incurred/incur indemnified/indemnify indwelt/indwell inferred/infer
  initialled/initial inlaid/inlay inspanned/inspan installed/instal intensified/intensify interbred/interbreed
  intercropped/intercrop interlaid/interlay interlapped/interlap intermarried/intermarry intermitted/intermit
  interpled/interplead interred/inter interstratified/interstratify interwove/interweave interwoven/interweave
  intromitted/intromit inwove/inweave inwoven/inweave inwrapped/inwrap jabbed/jab jagged/jag jammed/jam japanned/japan
  jarred/jar jellied/jelly jellified/jellify jemmied/jemmy jetted/jet jewelled/jewel jibbed/jib jigged/jig jimmied/jimmy
  jitterbugged/jitterbug jobbed/job jogged/jog jollied/jolly jollified/jollify jotted/jot joypopped/joypop jugged/jug
  justified/justify jutted/jut kenned/ken kennelled/kennel kent/ken kept/keep kernelled/kernel kidded/kid
  kidnapped/kidnap kipped/kip knapped/knap kneecapped/kneecap knelt/kneel knew/know knitted/knit knobbed/knob
  knotted/knot known/know labelled/label laden/lade ladyfied/ladify lagged/lag laid/lay lain/lie lallygagged/lallygag
  lammed/lam lapidified/lapidify lapped/lap laurelled/laurel lay/lie leant/lean leapfrogged/leapfrog leapt/leap
  learnt/learn led/lead left/leave lent/lend levelled/level levied/levy libelled/libel lignified/lignify lipped/lip
  liquefied/liquefy liquified/liquify lit/light lobbed/lob lobbied/lobby logged/log lopped/lop lost/lose lotted/lot
  lugged/lug lullabied/lullaby madded/mad made/make magnified/magnify manned/man manumitted/manumit mapped/map
  marcelled/marcel marred/mar married/marry marshalled/marshal marvelled/marvel matted/mat meant/mean medalled/medal
  met/meet metalled/metal metrified/metrify might/may mimicked/mimic minified/minify misapplied/misapply
  misbecame/misbecome miscarried/miscarry misdealt/misdeal misfitted/misfit misgave/misgive misgiven/misgive
  mislaid/mislay misled/mislead mispled/misplead misspelt/misspell misspent/misspend mistaken/mistake mistook/mistake
  misunderstood/misunderstand mobbed/mob modelled/model modified/modify mollified/mollify molten/melt mopped/mop
  mortified/mortify mown/mow mudded/mud muddied/muddy mugged/mug multiplied/multiply mummed/mum mummified/mummify
  mutinied/mutiny mystified/mystify nabbed/nab nagged/nag napped/nap netted/net nibbed/nib nickelled/nickel
  nidified/nidify nigrified/nigrify nipped/nip nitrified/nitrify nodded/nod nonplussed/nonplus notified/notify
  nullified/nullify nutted/nut objectified/objectify occupied/occupy occurred/occur omitted/omit ossified/ossify
  outbidden/outbid outbred/outbreed outcried/outcry outcropped/outcrop outdid/outdo outdone/outdo outdrawn/outdraw
  outdrew/outdraw outfitted/outfit outfought/outfight outgassed/outgas outgeneralled/outgeneral outgone/outgo
  outgrew/outgrow outgrown/outgrow outlaid/outlay outmanned/outman outputted/output outran/outrun outridden/outride
  outrode/outride outshone/outshine outshot/outshoot outsold/outsell outspanned/outspan outstood/outstand
  outstripped/outstrip outthought/outthink outwent/outgo outwitted/outwit outwore/outwear outworn/outwear
  overbidden/overbid overblew/overblow overblown/overblow overbore/overbear overborne/overbear overbuilt/overbuild
  overcame/overcome overcropped/overcrop overdid/overdo overdone/overdo overdrawn/overdraw overdrew/overdraw
  overdriven/overdrive overdrove/overdrive overflew/overfly overflown/overflow overgrew/overgrow overgrown/overgrow
  overheard/overhear overhung/overhang overlaid/overlay overlain/overlie overlapped/overlap overlay/overlie
  overmanned/overman overpaid/overpay overpast/overpass overran/overrun overridden/override overrode/override
  oversaw/oversee overseen/oversee oversewn/oversew overshot/overshoot oversimplified/oversimplify overslept/oversleep
  oversold/oversell overspent/overspend overspilt/overspill overstepped/overstep overtaken/overtake overthrew/overthrow
  overthrown/overthrow overtook/overtake overtopped/overtop overwound/overwind overwritten/overwrite overwrote/overwrite
  pacified/pacify padded/pad paid/pay palled/pal palsied/palsy pandied/pandy panelled/panel panicked/panic panned/pan
  parallelled/parallel parcelled/parcel parodied/parody parried/parry partaken/partake partook/partake
  pasquil/pasquinade pasquilled/pasquinade patrolled/patrol patted/pat pedalled/pedal pegged/peg pencilled/pencil
  penned/pen pent/pen pepped/pep permitted/permit personified/personify petrified/petrify petted/pet
  pettifogged/pettifog phantasied/phantasy photocopied/photocopy photomapped/photomap physicked/physic picnicked/picnic
  pigged/pig pilloried/pillory pinned/pin pipped/pip pistolled/pistol pitapatted/pitapat pitied/pity pitted/pit
  planned/plan platted/plat pled/plead plied/ply plodded/plod plopped/plop plotted/plot plugged/plug podded/pod
  pommelled/pommel popped/pop potted/pot preachified/preachify precancelled/precancel preferred/prefer
  preoccupied/preoccupy prepaid/prepay presignified/presignify pretermitted/pretermit prettied/pretty
  prettified/prettify pried/pry prigged/prig primmed/prim prodded/prod programmed/program prologed/prologue
  propelled/propel prophesied/prophesy propped/prop proven/prove pubbed/pub pugged/pug pummelled/pummel punned/pun
  pupped/pup purified/purify putrefied/putrefy puttied/putty qualified/qualify quantified/quantify quarrelled/quarrel
  quarried/quarry quartersawn/quartersaw queried/query quickstepped/quickstep quipped/quip quitted/quit quizzed/quiz
  ragged/rag rallied/rally ramified/ramify rammed/ram ran/run rang/ring rapped/rap rappelled/rappel rarefied/rarefy
  ratified/ratify ratted/rat ravelled/ravel rebelled/rebel rebuilt/rebuild rebutted/rebut recapped/recap
  reclassified/reclassify recommitted/recommit recopied/recopy rectified/rectify recurred/recur red/red redded/red
  redid/redo redone/redo referred/refer refitted/refit reft/reave refuelled/refuel regretted/regret reheard/rehear
  reified/reify relied/rely remade/remake remarried/remarry remitted/remit rent/rend repaid/repay repelled/repel
  replevied/replevy replied/reply repotted/repot reran/rerun resat/resit resewn/resew retaken/retake rethought/rethink
  retold/retell retook/retake retransmitted/retransmit retried/retry retrofitted/retrofit retted/ret reunified/reunify
  revelled/revel revetted/revet revivified/revivify revved/rev rewound/rewind rewritten/rewrite rewrote/rewrite
  ribbed/rib ricochetted/ricochet ridded/rid ridden/ride rigged/rig rigidified/rigidify rimmed/rim ripped/rip risen/rise
  rivalled/rival riven/rive robbed/rob rode/ride rose/rise rotted/rot rove/reeve rowelled/rowel rubbed/rub rung/ring
  rutted/rut saccharified/saccharify sagged/sag said/say salaried/salary salified/salify sallied/sally
  sanctified/sanctify sandbagged/sandbag sang/sing sank/sink saponified/saponify sapped/sap sat/sit satisfied/satisfy
  savvied/savvy saw/see sawn/saw scagged/scag scanned/scan scarified/scarify scarred/scar scatted/scat scorified/scorify
  scragged/scrag scrammed/scram scrapped/scrap scried/scry scrubbed/scrub scrummed/scrum scudded/scud scummed/scum
  scurried/scurry seed/seed seen/see sent/send sewn/sew shagged/shag shaken/shake shammed/sham sharecropped/sharecrop
  shat/shit shaven/shave shed/shed shellacked/shellac shent/shend shewn/shew shied/shy shikarred/shikar
  shillyshallied/shillyshally shimmed/shim shimmied/shimmy shinned/shin shipped/ship shitted/shit shod/shoe shone/shine
  shook/shake shopped/shop shot/shoot shotgunned/shotgun shotted/shot shovelled/shovel shown/show shrank/shrink
  shredded/shred shrivelled/shrivel shriven/shrive shrove/shrive shrugged/shrug shrunk/shrink shrunken/shrink
  shunned/shun sicked/sic sideslipped/sideslip sidestepped/sidestep sightsaw/sightsee sightseen/sightsee
  signalled/signal signified/signify silicified/silicify simplified/simplify sinned/sin sipped/sip skellied/skelly
  skenned/sken sketted/sket skidded/skid skimmed/skim skinned/skin skipped/skip skivvied/skivvy skydove/skydive
  slabbed/slab slagged/slag slain/slay slammed/slam slapped/slap slatted/slat slept/sleep slew/slay slid/slide
  slidden/slide slipped/slip slogged/slog slopped/slop slotted/slot slugged/slug slummed/slum slung/sling slunk/slink
  slurred/slur smelt/smell smit/smite smitten/smite smote/smite smutted/smut snagged/snag snapped/snap snedded/sned
  snipped/snip snivelled/snivel snogged/snog snubbed/snub snuck/sneak snugged/snug sobbed/sob sodded/sod sold/sell
  solemnified/solemnify solidified/solidify soothsaid/soothsay sopped/sop sought/seek sown/sow spagged/spag
  spancelled/spancel spanned/span sparred/spar spat/spit spatted/spat specified/specify sped/speed speechified/speechify
  spellbound/spellbind spelt/spell spent/spend spied/spy spilt/spill spiralled/spiral spitted/spit spoilt/spoil
  spoke/speak spoken/speak spotlit/spotlight spotted/spot sprang/spring sprigged/sprig sprung/spring spudded/spud
  spun/spin spurred/spur squatted/squat squibbed/squib squidded/squid squilgee/squeegee stabbed/stab stank/stink
  starred/star steadied/steady stellified/stellify stemmed/stem stencilled/stencil stepped/step stetted/stet stied/sty
  stirred/stir stole/steal stolen/steal stood/stand stopped/stop storied/story stotted/stot stove/stave strapped/strap
  stratified/stratify strewn/strew stridden/stride stripped/strip striven/strive strode/stride stropped/strop
  strove/strive strown/strow struck/strike strummed/strum strung/string strutted/strut stubbed/stub stuck/stick
  studded/stud studied/study stultified/stultify stummed/stum stung/sting stunk/stink stunned/stun stupefied/stupefy
  subbed/sub subjectified/subjectify submitted/submit subtotalled/subtotal sullied/sully sulphuretted/sulphuret
  summed/sum sung/sing sunk/sink sunken/sink sunned/sun supped/sup supplied/supply swabbed/swab swagged/swag swam/swim
  swapped/swap swatted/swat swept/sweep swigged/swig swivelled/swivel swollen/swell swopped/swap swore/swear sworn/swear
  swotted/swot swum/swim swung/swing syllabified/syllabify symbolled/symbol tabbed/tab tagged/tag taken/take
  talcked/talc tallied/tally tammied/tammy tanned/tan tapped/tap tarred/tar tarried/tarry tasselled/tassel tatted/tat
  taught/teach teaselled/teasel tedded/ted tepefied/tepefy terrified/terrify testified/testify thinned/thin
  thought/think threw/throw thriven/thrive throbbed/throb throve/thrive thrown/throw thrummed/thrum thudded/thud
  tidied/tidy tinned/tin tinselled/tinsel tipped/tip tittupped/tittup toadied/toady togged/tog told/tell took/take
  topped/top tore/tear torn/tear torrefied/torrefy torrify/torrefy totalled/total totted/tot towelled/towel
  trafficked/traffic trameled/trammel tramelled/trammel trammed/tram transferred/transfer transfixt/transfix
  tranship/transship transhipped/tranship transmitted/transmit transmogrified/transmogrify transshipped/transship
  trapanned/trapan trapped/trap travelled/travel travestied/travesty trekked/trek trepanned/trepan tried/try
  trigged/trig trimmed/trim tripped/trip trod/tread trodden/tread trogged/trog trotted/trot trowelled/trowel tugged/tug
  tumefied/tumefy tunned/tun tunnelled/tunnel tupped/tup twigged/twig twinned/twin twitted/twit typewritten/typewrite
  typewrote/typewrite typified/typify uglified/uglify unbarred/unbar unbent/unbend unbound/unbind uncapped/uncap
  unclad/unclothe unclogged/unclog underbought/underbuy underfed/underfeed undergirt/undergird undergone/undergo
  underlaid/underlay underlain/underlie underlay/underlie underpaid/underpay underpinned/underpin underpropped/underprop
  undershot/undershoot undersold/undersell understood/understand understudied/understudy undertaken/undertake
  undertook/undertake underwent/undergo underwritten/underwrite underwrote/underwrite undid/undo undone/undo
  unfitted/unfit unfroze/unfreeze unfrozen/unfreeze unified/unify unkennelled/unkennel unknitted/unknit unlaid/unlay
  unlearnt/unlearn unmade/unmake unmanned/unman unpegged/unpeg unpinned/unpin unplugged/unplug unravelled/unravel
  unrigged/unrig unripped/unrip unrove/unreeve unsaid/unsay unshipped/unship unslung/unsling unsnapped/unsnap
  unspoke/unspeak unspoken/unspeak unsteadied/unsteady unstepped/unstep unstopped/unstop unstrung/unstring
  unstuck/unstick unswore/unswear unsworn/unswear untaught/unteach unthought/unthink untidied/untidy untrod/untread
  untrodden/untread unwound/unwind unwrapped/unwrap unzipped/unzip upbuilt/upbuild upheld/uphold uphove/upheave upped/up
  uprisen/uprise uprose/uprise upsprang/upspring upsprung/upspring upswept/upsweep upswollen/upswell upswung/upswing
  vagged/vag varied/vary vatted/vat verbified/verbify verified/verify versified/versify vetted/vet victualled/victual
  vilified/vilify vitrified/vitrify vitriolled/vitriol vivified/vivify wadded/wad waddied/waddy wadsetted/wadset
  wagged/wag wanned/wan warred/war waylaid/waylay wearied/weary weatherstripped/weatherstrip webbed/web wedded/wed
  weed/weed went/go wept/weep were/be wetted/wet whammed/wham whapped/whap whetted/whet whinnied/whinny whipped/whip
  whipsawn/whipsaw whirred/whir whizzed/whiz whopped/whop wigged/wig wigwagged/wigwag wildcatted/wildcat
  winterfed/winterfeed wiredrawn/wiredraw wiredrew/wiredraw withdrawn/withdraw withdrew/withdraw withheld/withhold
  withstood/withstand woke/wake woken/wake won/win wonned/won wore/wear worn/wear worried/worry worshipped/worship
  wound/wind wove/weave woven/weave wrapped/wrap wried/wry written/write wrote/write wrought/work wrung/wring yakked/yak
  yapped/yap ycleped/clepe yclept/clepe yenned/yen yodelled/yodel zapped/zap zigzagged/zigzag zipped/zip
