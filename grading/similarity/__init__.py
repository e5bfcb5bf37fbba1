"""Saqer's (2010) method: word similarity on WordNet, weighted by information, and word order."""

from grading.similarity.grader import SimilarityGrader

__all__ = ["SimilarityGrader"]
