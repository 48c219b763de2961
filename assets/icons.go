package assets

// Icon is a glyph of [IconFont].
type Icon rune

// The icons, with their names in Material Design Icons. recipes/make.sh keeps
// the glyphs that this file lists.
const (
	Anchor    Icon = 0xF0031 // anchor
	Bomb      Icon = 0xF0691 // bomb
	Book      Icon = 0xF14F7 // book-open-variant
	Bookmark  Icon = 0xF00C0 // bookmark
	Briefcase Icon = 0xF00D6 // briefcase
	Cards     Icon = 0xF0638 // cards
	Check     Icon = 0xF0E1E // check-bold
	Circle    Icon = 0xF0765 // circle
	Close     Icon = 0xF0156 // close
	Cog       Icon = 0xF0493 // cog
	Coins     Icon = 0xF0116 // cash-multiple
	Crosshair Icon = 0xF01A3 // crosshairs
	Crown     Icon = 0xF01A5 // crown
	Cube      Icon = 0xF14FB // square-rounded
	Diamond   Icon = 0xF070B // rhombus
	Dollar    Icon = 0xF01C1 // currency-usd
	Down      Icon = 0xF0140 // chevron-down
	Drop      Icon = 0xF058C // water
	Eye       Icon = 0xF0208 // eye
	EyeShut   Icon = 0xF0209 // eye-off
	Factory   Icon = 0xF020F // factory
	Fire      Icon = 0xF0238 // fire
	Fit       Icon = 0xF18F5 // fit-to-screen-outline
	Flag      Icon = 0xF023B // flag
	Folder    Icon = 0xF08AC // folder-key
	Gavel     Icon = 0xF029B // gavel
	Hammer    Icon = 0xF1887 // hammer-sickle
	Handshake Icon = 0xF1218 // handshake
	Help      Icon = 0xF02D7 // help-circle
	Hexagon   Icon = 0xF02D8 // hexagon
	History   Icon = 0xF02DA // history
	Home      Icon = 0xF02DC // home
	Incognito Icon = 0xF05F9 // incognito
	Layers    Icon = 0xF0328 // layers
	Link      Icon = 0xF0339 // link-variant
	List      Icon = 0xF0279 // format-list-bulleted
	Lock      Icon = 0xF033E // lock
	Medal     Icon = 0xF0987 // medal
	Menu      Icon = 0xF035C // menu
	Minus     Icon = 0xF0374 // minus
	Newspaper Icon = 0xF1001 // newspaper-variant
	Next      Icon = 0xF0142 // chevron-right
	NoMoney   Icon = 0xF067A // currency-usd-off
	Parcel    Icon = 0xF03D7 // package-variant-closed
	Pause     Icon = 0xF03E4 // pause
	Play      Icon = 0xF040A // play
	Plus      Icon = 0xF0415 // plus
	Previous  Icon = 0xF0141 // chevron-left
	Radiation Icon = 0xF043C // radioactive
	Reroll    Icon = 0xF076E // dice-multiple
	School    Icon = 0xF0474 // school
	Search    Icon = 0xF0349 // magnify
	Shield    Icon = 0xF0498 // shield
	Star      Icon = 0xF04CE // star
	Swords    Icon = 0xF0787 // sword-cross
	Tank      Icon = 0xF0D3A // tank
	Trash     Icon = 0xF0A7A // trash-can-outline
	Triangle  Icon = 0xF0536 // triangle
	Up        Icon = 0xF0143 // chevron-up
	Warning   Icon = 0xF0026 // alert
	Waves     Icon = 0xF078D // waves
)
