package midnight

// printedMaps holds every space of each setup in 9.0, with its event markers. The
// gaps in 1956 and 1966 are filled as docs/midnight-rulings.md says, and the
// last three markers of the later setups are the alliances that we designed.
var printedMaps = map[string]string{
	"1946": `
		canada: usa 1, trade 2; usa: ussr-spies 1, usa-spies 1, secrets 1, no unrest, no usa-investment; mexico: trade 2
		cuba: trade 1; nicaragua: empty; costa-rica: empty; venezuela: empty; colombia: empty; argentina: empty
		brazil: trade 2; norway: empty; uk: usa 1, secrets 1, trade 2; west-germany: usa 1, occupied, trade 1 2 3
		france: usa 1, trade 2; austria: reparations 1, occupied; spain: trade 2; italy: usa 1, trade 1 2; sweden: trade 2
		estonia: ussr 1, war 1, army ussr, trade 1; east-germany: ussr 1, occupied, reparations 3, trade 1 2 3
		ukraine: ussr 1, war 1, army ussr, trade 1; hungary: ussr 1, occupied, reparations 1, trade 1
		yugoslavia: ussr 1, communist; greece: usa-investment 1, war 1; turkey: empty; israel: usa 1, occupied
		algeria: usa 1, occupied; libya: usa 1, occupied; egypt: usa 1, occupied; nigeria: usa 1, occupied
		sudan: usa 1, occupied; syria: empty; iraq: usa 1; saudi-arabia: trade 2; somalia: empty; angola: usa 1, occupied
		south-africa: usa 1, occupied; georgia: ussr 1
		ussr: ussr-spies 1, unrest 1, trade 1 2, no usa-spies, no ussr-investment; kazakhstan: ussr 1; afghanistan: empty
		iran: democratic, unrest 1; pakistan: unrest 1; china: ussr 1, ussr-investment 1, war 2, trade 1 2 3
		bangladesh: unrest 1; india: usa-investment 1, trade 2; thailand: usa-investment 1; vietnam: usa 1, war 2, french-army
		north-korea: ussr 1, occupied, trade 1; south-korea: usa 1; japan: usa 1, occupied, trade 1 2 3; taiwan: usa 1
		philippines: usa 1; indonesia: usa-investment 1, war 2; australia: usa 1, trade 2
		no markers`,
	"1956": `
		canada: usa 1, trade 2; usa: usa-spies 1, unrest 1, no ussr-spies, no usa-investment, no secrets; mexico: trade 2
		cuba: communist, trade 1; nicaragua: ussr 1, unrest 1; costa-rica: usa-investment 1; venezuela: empty; colombia: empty
		argentina: empty; brazil: trade 2; norway: usa-investment 1; uk: usa 1, unrest 1, ussr-spies 1, usa-spies 1, trade 2
		west-germany: usa 1, usa-nukes 1, occupied, trade 2 3; france: usa 1, unrest 1, secrets 1, trade 2; austria: usa 1
		spain: trade 2; italy: usa 1, usa-investment 1, trade 1 2; sweden: trade 2; estonia: ussr 1, occupied
		east-germany: ussr 1, occupied, ussr-spies 1, reparations 1, trade 2 3; ukraine: ussr 1, occupied
		hungary: ussr 1, occupied, ussr-investment 1; yugoslavia: ussr-investment 1, unrest 1; greece: usa 1, unrest 1
		turkey: usa-investment 1; israel: usa 1, unrest 1; algeria: usa 1, war 1, french-army; libya: usa 1
		egypt: usa-investment 1; nigeria: usa 1, occupied; sudan: usa 1, occupied; syria: ussr-investment 1
		iraq: usa 1, unrest 1; saudi-arabia: trade 2; somalia: empty; angola: usa 1, occupied; south-africa: usa 1, occupied
		georgia: ussr 1; ussr: ussr-spies 2, unrest 2, ussr-investment 1, trade 2, no usa-spies; kazakhstan: ussr 1
		afghanistan: ussr-investment 1; iran: usa-investment 1, unrest 1; pakistan: unrest 1
		china: ussr 1, occupied, ussr-investment 1, trade 1 2 3; bangladesh: unrest 1; india: usa-investment 1, trade 2
		thailand: usa-investment 1; vietnam: usa 1, army usa, ussr-spies 1, war 2, destroyed 1
		north-korea: ussr 1, occupied, trade 1; south-korea: usa 2, secrets 1
		japan: usa 1, secrets 1, usa-investment 1, trade 2 3; taiwan: usa 1; philippines: usa 1; indonesia: usa 1
		australia: usa 1, trade 2
		markers chinese-communism uk-bomb nato japan-treaty warsaw-pact`,
	"1966": `
		canada: usa 1, trade 2; usa: usa-spies 1, secrets 1, unrest 2, no ussr-spies, no usa-investment
		mexico: usa 1, trade 2; cuba: ussr 1, communist, unrest 1; nicaragua: ussr 1, unrest 1
		costa-rica: usa 1, usa-investment 1; estonia: ussr 1, occupied, unrest 1
		east-germany: ussr 1, occupied, ussr-spies 1, trade 2 3; ukraine: ussr 1, occupied, ussr-spies 1
		hungary: ussr 1, occupied, ussr-investment 1, unrest 1; yugoslavia: ussr-investment 1, unrest 1
		greece: usa 1, unrest 1; turkey: usa 1; israel: usa 1, unrest 1; algeria: empty; libya: usa 1; egypt: usa 1, unrest 1
		nigeria: ussr 1, unrest 1; sudan: usa 1; syria: ussr 1, communist; iraq: usa 1, unrest 1, ussr-spies 1
		saudi-arabia: usa 1, trade 2; somalia: empty; angola: usa 1, occupied, war 1; south-africa: usa 1, occupied
		georgia: ussr 1, unrest 2; ussr: ussr-spies 3, unrest 2, no usa-spies, no ussr-investment, no trade
		kazakhstan: ussr 1; afghanistan: ussr-investment 1; iran: usa-investment 1, unrest 1
		pakistan: usa 1, unrest 1, authoritarian; china: ussr 1, occupied, ussr-investment 1, ussr-spies 1, trade 1 2 3
		bangladesh: unrest 1; india: usa-investment 1, trade 2; thailand: usa-investment 1, unrest 1
		vietnam: usa 1, army usa, ussr-spies 1, war 2, destroyed 1; north-korea: ussr 1, occupied
		south-korea: usa 2, secrets 1; japan: usa 1, secrets 1, usa-investment 1, trade 2 3; taiwan: usa 1, unrest 1
		philippines: usa 1; indonesia: usa 1, unrest 1; australia: usa 1, trade 2; venezuela: empty; colombia: empty
		argentina: empty; brazil: trade 2; norway: usa-investment 1; uk: usa 1, unrest 2, usa-spies 1, trade 2
		west-germany: usa 1, unrest 1, usa-spies 1, trade 2 3; france: unrest 1, secrets 1, trade 2; austria: usa 1
		spain: trade 2; italy: usa 1, trade 2; sweden: ussr-investment 1, trade 2
		markers chinese-bomb chinese-communism de-gaulle israeli-bomb nato-withdrawal uk-bomb nato japan-treaty warsaw-pact`,
	"1976": `
		canada: usa 1, trade 2; usa: usa-spies 2, ussr-spies 1, no unrest, no usa-investment, no secrets
		mexico: usa 1, trade 2; cuba: ussr 1, communist, unrest 1; nicaragua: ussr 1, unrest 1, ussr-investment 1
		costa-rica: usa 1, unrest 1; venezuela: ussr 1; colombia: empty; brazil: trade 2, usa-investment 2; argentina: empty
		norway: usa 1, usa-investment 1; uk: usa 1, unrest 2, usa-spies 1, trade 2
		west-germany: usa 1, unrest 1, usa-spies 1, secrets 1, trade 3; france: unrest 1, trade 2; austria: usa 1
		spain: democratic, usa-investment 1, trade 2; italy: usa 1, usa-investment 1, trade 2
		sweden: ussr-investment 1, trade 2; estonia: ussr 1, occupied, unrest 1
		east-germany: ussr 1, occupied, unrest 1, ussr-spies 1, trade 3; ukraine: ussr 1, occupied
		hungary: ussr 1, occupied, unrest 1; yugoslavia: ussr-investment 1, unrest 1; greece: usa 1, unrest 1; turkey: usa 1
		israel: usa 1, unrest 1; algeria: empty; libya: empty; egypt: democratic, unrest 1; nigeria: ussr 1, unrest 1
		sudan: usa 1, ussr-investment 1; syria: ussr 2, communist; iraq: usa 1, unrest 1; saudi-arabia: usa 1, trade 2
		somalia: empty; angola: usa 1, occupied, war 2; south-africa: usa 1, occupied; georgia: ussr 1, unrest 1
		ussr: ussr-spies 3, unrest 2, no usa-spies, no ussr-investment, no trade; kazakhstan: ussr 1; afghanistan: communist
		iran: usa-investment 1, unrest 1; pakistan: usa 1, unrest 1, authoritarian
		china: occupied, ussr-investment 1, ussr-spies 1, trade 1 2 3; bangladesh: unrest 1
		india: usa-investment 1, unrest 1, trade 2; thailand: usa-investment 1, unrest 1
		vietnam: usa 1, ussr-spies 1, war 1, destroyed 1; north-korea: ussr 1, occupied
		south-korea: usa 2, secrets 1, ussr-spies 1; japan: usa 1, usa-spies 1, trade 3; taiwan: usa 1
		philippines: usa 1, unrest 1; indonesia: usa 1, unrest 1; australia: usa 1, trade 2
		markers alliance-for-progress azorian chinese-bomb chinese-communism french-bomb gaddafi growth indian-bomb israeli-bomb nato-withdrawal six-day-war uk-bomb nato japan-treaty warsaw-pact`,
	"cuba": `
		canada: usa 1, trade 2; usa: usa-spies 1, secrets 1, unrest 1, no ussr-spies, no usa-investment; mexico: trade 2
		cuba: communist, trade 1; nicaragua: ussr 1, unrest 1; costa-rica: usa-investment 1; venezuela: empty; colombia: empty
		argentina: empty; brazil: trade 2; norway: usa-investment 1; uk: usa 1, unrest 2, usa-spies 1, ussr-spies 1, trade 2
		west-germany: usa 1, unrest 1, usa-spies 1, trade 2 3, usa-nukes 1; france: unrest 1, secrets 1, trade 2
		austria: usa 1; spain: trade 2; italy: usa 1, trade 2; sweden: ussr-investment 1, trade 2; estonia: ussr 1, occupied
		east-germany: ussr 1, occupied, ussr-spies 1, ussr-investment 2, trade 2 3; ukraine: ussr 1, occupied, unrest 1
		hungary: ussr 1, occupied, ussr-investment 1, unrest 1; yugoslavia: ussr-investment 1, unrest 1
		greece: usa 1, unrest 1; turkey: usa 1; israel: usa 1, unrest 1; algeria: usa 1, french-army, war 2; libya: usa 1
		egypt: usa 1, usa-investment 1; nigeria: usa 1; sudan: usa 1; syria: ussr-investment 1; iraq: usa 1, unrest 1
		saudi-arabia: trade 2; somalia: empty; angola: usa 1, occupied; south-africa: usa 1, occupied
		georgia: ussr 1, unrest 2; ussr: ussr-spies 3, unrest 1, no usa-spies, no ussr-investment, no trade
		kazakhstan: ussr 1; afghanistan: ussr-investment 2; iran: usa-investment 1, unrest 1
		pakistan: usa 1, unrest 1, authoritarian; china: ussr 1, occupied, ussr-investment 1, trade 1 2 3
		bangladesh: unrest 1; india: ussr 1, usa-investment 1, trade 2; thailand: usa-investment 1; vietnam: ussr 1, unrest 1
		north-korea: ussr 1, occupied, ussr-investment 1, trade 1; south-korea: usa 2, secrets 1, ussr-spies 1
		japan: usa 1, secrets 1, trade 2 3; taiwan: usa 1, unrest 1; philippines: usa 1; indonesia: usa 1
		australia: usa 1, trade 2
		markers chinese-communism de-gaulle uk-bomb workers nato japan-treaty warsaw-pact`,
	"1986": `
		canada: usa 1, trade 2; usa: usa-spies 1, ussr-spies 1, unrest 1, no usa-investment, no secrets
		mexico: usa 1, trade 2; cuba: ussr 1, communist, unrest 1; nicaragua: ussr 1, unrest 1, ussr-investment 1
		costa-rica: usa 1, unrest 1; venezuela: ussr 1, ussr-investment 1; colombia: empty
		brazil: usa 1, democratic, unrest 1, usa-investment 1, trade 2; argentina: unrest 1; norway: usa 1
		uk: usa 1, unrest 1, trade 2; west-germany: usa 1, unrest 2, usa-spies 1, usa-investment 1, trade 3
		france: usa 1, usa-investment 1, unrest 1, trade 2; austria: usa 1
		spain: democratic, usa 1, usa-investment 1, trade 2; italy: usa 1, usa-spies 1, trade 2
		sweden: ussr-investment 1, trade 2; estonia: ussr 1, unrest 1
		east-germany: ussr 1, unrest 1, ussr-spies 1, ussr-investment 1, trade 3; ukraine: ussr 1, usa-spies 1, unrest 2
		hungary: ussr 1, unrest 1; yugoslavia: ussr-investment 1, unrest 1; greece: usa 1, unrest 1; turkey: usa 1, unrest 1
		israel: usa 1; algeria: empty; libya: ussr 1, ussr-investment 1; egypt: usa 1, democratic, unrest 2
		nigeria: ussr 1, unrest 1; sudan: ussr 1, communist, unrest 2; syria: ussr 2, communist; iraq: usa 1, unrest 1
		saudi-arabia: usa 1, trade 2; somalia: ussr 1, ussr-spies 1, unrest 1; angola: usa 1, occupied, war 2
		south-africa: usa 1, occupied; georgia: ussr 1, ussr-spies 1, unrest 1
		ussr: ussr-spies 3, unrest 2, no usa-spies, no ussr-investment, no trade; kazakhstan: ussr 1
		afghanistan: ussr 2, communist, army ussr, usa-spies 1, destroyed 1, war 2; iran: usa-investment 1, unrest 1
		pakistan: usa 1, usa-investment 1, unrest 1, authoritarian; china: ussr 1, occupied, ussr-spies 1, trade 1 2 3
		bangladesh: unrest 1; india: usa 1, usa-investment 1, unrest 2, trade 2; thailand: usa 1, democratic, unrest 2
		vietnam: ussr 1, communist, unrest 1; north-korea: ussr 1; south-korea: usa 2, secrets 1
		japan: usa 1, usa-spies 1, trade 3; taiwan: usa 1; philippines: usa 1, unrest 1; indonesia: unrest 1
		australia: usa 1, trade 2
		markers chinese-bomb chinese-communism french-bomb gaddafi indian-bomb iranian-revolution israeli-bomb late-growth nato-withdrawal pakistani-bomb six-day-war uk-bomb workers nato japan-treaty warsaw-pact`,
}
