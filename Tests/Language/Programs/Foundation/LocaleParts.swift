// A locale is taken apart and names its own language and currency.
import Foundation

let identifiers = ["pt-BR", "zh-Hant_TW", "en_GB", "fr"]
for locale in identifiers.map(Locale.init(identifier:)) {
    print(
        locale.language.languageCode?.identifier ?? "-", locale.region?.identifier ?? "-",
        locale.language.script?.identifier ?? "-")
    print(locale.currency?.identifier ?? "-", locale.measurementSystem, locale.language.maximalIdentifier)
}
let english = Locale(identifier: "en_US")
print(english.localizedString(forIdentifier: "pt_BR") ?? "", english.localizedString(forCurrencyCode: "JPY") ?? "")
print(
    english.language.languageCode == .english, english.region == "US",
    english.localizedString(forRegionCode: "de") ?? "")
func flag(_ code: String) -> String {
    String(String.UnicodeScalarView(code.unicodeScalars.compactMap { Unicode.Scalar(127_397 + $0.value) }))
}
print(flag("SE"), Locale(identifier: "de_DE").calendar.firstWeekday)
print(TimeZone(identifier: "America/New_York")!.localizedName(for: .standard, locale: english) ?? "")
print(
    Locale.Region.isoRegions.count > 200, Locale.commonISOCurrencyCodes.contains("EUR"),
    TimeZone.knownTimeZoneIdentifiers.contains("Asia/Tokyo"))
