// A locale knows its parts, its separators and the names of other places.
import Foundation

for identifier in ["en_US", "de_DE", "ja_JP"] {
    let locale = Locale(identifier: identifier)
    print(locale.identifier, locale.language.languageCode?.identifier ?? "", locale.region?.identifier ?? "")
    print(locale.decimalSeparator ?? "", locale.groupingSeparator ?? "", locale.currency?.identifier ?? "")
    print(locale.localizedString(forRegionCode: "FR") ?? "", locale.localizedString(forLanguageCode: "es") ?? "")
}
let american = Locale(identifier: "en_US")
print(american.currencySymbol as Any, american.measurementSystem == .us, american == Locale(identifier: "en_GB"))
print(Locale(identifier: "ar").language.characterDirection == .rightToLeft)
print("title".uppercased(with: Locale(identifier: "tr_TR")))
