internal import Glibc

/// The C library's functions of numbers, by their names in C.
package enum MathsFunctions {
    package static var unary: [(name: String, apply: (Double) -> Double)] {
        [
            ("sqrt", sqrt), ("cbrt", cbrt), ("floor", floor), ("ceil", ceil), ("round", round), ("trunc", trunc),
            ("rint", rint), ("fabs", fabs), ("sin", sin), ("cos", cos), ("tan", tan), ("asin", asin), ("acos", acos),
            ("atan", atan), ("sinh", sinh), ("cosh", cosh), ("tanh", tanh), ("asinh", asinh), ("acosh", acosh),
            ("atanh", atanh), ("exp", exp), ("exp2", exp2), ("expm1", expm1), ("log", log), ("log2", log2),
            ("log10", log10), ("log1p", log1p), ("erf", erf), ("tgamma", tgamma),
        ]
    }

    package static var binary: [(name: String, apply: (Double, Double) -> Double)] {
        [
            ("pow", pow), ("atan2", atan2), ("hypot", hypot), ("fmod", fmod), ("remainder", remainder), ("fmin", fmin),
            ("fmax", fmax), ("copysign", copysign),
        ]
    }
}
