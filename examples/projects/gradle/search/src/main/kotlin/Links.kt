package com.example.search

import com.google.common.net.UrlEscapers

internal object Links {
    @JvmStatic
    fun segment(text: String): String = UrlEscapers.urlFormParameterEscaper().escape(text)
}
